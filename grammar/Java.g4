// Java with JML. The grammar takes more than is lowered, so that a construct
// outside the subset costs only the methods that reach it. Package javaparser
// blanks the marks of JML's comments, gives the words of JML the token types
// below, and applies the precedence of operators.
grammar Java;

tokens { JML_MODIFIER, BEHAVIOR, ALSO, CLAUSE, SIGNALS, SIGNALS_ONLY, ASSIGNABLE, OLD, INVARIANT, LOOP_CLAUSE, ASSUME, SET, OTHER_CLAUSE, SEPARATOR, RECORD, SEALED }

unit : packageName? (importName | ';')* (member)* EOF ;
packageName : 'package' name ';' ;
importName : modifier* 'import' 'static'? name ('.' '*')? ';' ;
name : ID ('.' ID)* ;

member : ';' | (modifier | specification)* (classDeclaration | enumeration | invariant | initializer | method | variables ';') ;
modifier
    : 'public' | 'protected' | 'private' | 'static' | 'final' | 'abstract' | 'native' | 'synchronized'
    | 'transient' | 'volatile' | 'strictfp' | 'default' | 'non-sealed' | SEALED | JML_MODIFIER | '@' name parenthesized?
    ;
classDeclaration : ('class' | 'interface') ID typeArguments? supers* permits? '{' member* '}' ;
supers : ('extends' | 'implements') typeName (',' typeName)* ;
permits : ID typeName (',' typeName)* ;
enumeration : (('enum' | '@' 'interface') ID | RECORD ID typeArguments? parenthesized) supers? braced ;
invariant : INVARIANT expression ';' ;
initializer : block ;
method : typeArguments? (typeName modifier*)? ID '(' (parameter (',' parameter)*)? ')' throwsList? (block | ';') ;
parameter : modifier* typeName modifier* '...'? ID dimension* ;
throwsList : 'throws' typeName (',' typeName)* ;
variables : typeName modifier* variable (',' variable)* ;
variable : ID dimension* ('=' (arrayLiteral | expression))? ;
arrayLiteral : '{' ((arrayLiteral | expression) ','?)* '}' ;
typeName : (PRIMITIVE | name typeArguments?) dimension* ;
dimension : '[' ']' ;
typeArguments : '<' typePart* ('>' | '<' typePart* ('>>' | '<' typePart* '>>>')) ;
typePart : ID | PRIMITIVE | '.' | ',' | '?' | '&' | 'extends' | 'super' | dimension | typeArguments ;
braced : '{' (braced | ~('{' | '}'))* '}' ;
parenthesized : '(' (parenthesized | ~('(' | ')'))* ')' ;

specification : ALSO | BEHAVIOR | clause | signals | signalsOnly | assignable | old | nested | otherClause ;
clause : CLAUSE expression ';' ;
signals : SIGNALS '(' typeName ID? ')' expression? ';' ;
signalsOnly : SIGNALS_ONLY (JML_WORD | typeName (',' typeName)*) ';' ;
assignable : ASSIGNABLE expression (',' expression)* ';' ;
old : OLD modifier* variables ';' ;
nested : '{|' specification* '|}' ;
otherClause : OTHER_CLAUSE (~';')* ';' ;

block : '{' statement* '}' ;
statement
    : block | empty | ifStatement | loop | switchStatement | tryStatement | jump | assertion | labelled
    | local ';' | evaluation ';' | otherClause | otherStatement
    ;
empty : ';' ;
local : modifier* variables ;
evaluation : SET? expression ;
ifStatement : 'if' '(' expression ')' statement ('else' statement)? ;
loop
    : loopClause* ( 'while' '(' expression ')' statement
                  | 'do' statement 'while' '(' expression ')' ';'
                  | 'for' '(' (parameter ':' expression | loopStart? ';' expression? ';' update?) ')' statement )
    ;
loopClause : LOOP_CLAUSE expression (',' expression)* ';' ;
loopStart : local | evaluation (',' evaluation)* ;
update : evaluation (',' evaluation)* ;
switchStatement : 'switch' '(' expression ')' '{' switchGroup* '}' ;
switchGroup : ('case' (expression (',' expression)* (',' 'default')? | pattern) | 'default') (':' | '->') statement* ;
pattern : modifier* typeName (ID | parenthesized) (ID expression)? ;
tryStatement : 'try' parenthesized? block handler* ('finally' block)? ;
handler : 'catch' '(' modifier* typeName ('|' typeName)* ID ')' block ;
jump : ('return' | 'throw') expression? ';' | ('break' | 'continue') ID? ';' ;
assertion : ('assert' | ASSUME) expression (':' expression)? ';' ;
labelled : ID ':' statement ;
otherStatement : 'synchronized' parenthesized block | modifier* (classDeclaration | enumeration) ;

expression : operand (operator operand | instanceTest)* ('?' expression ':' expression | assigner expression)? ;
instanceTest : 'instanceof' 'final'? typeName (ID | parenthesized)? ;
operator
    : '*' | '/' | '%' | '+' | '-' | '<<' | '>>' | '>>>' | '<' | '<=' | '>' | '>=' | '==' | '!='
    | '&' | '^' | '|' | '&&' | '||' | '==>' | '<==' | '<==>' | '<=!=>'
    ;
assigner : '=' | '+=' | '-=' | '*=' | '/=' | '%=' | '&=' | '|=' | '^=' | '<<=' | '>>=' | '>>>=' ;
operand : prefix | cast | quantifier | primary suffix* ;
prefix : ('+' | '-' | '!' | '~' | '++' | '--') operand ;
cast : '(' primitiveType ')' operand | '(' typeName ')' (negation | primary suffix*) ;
negation : ('!' | '~') operand | cast ;
primitiveType : PRIMITIVE ;
quantifier : QUANTIFIER modifier* typeName ID (',' ID)* SEPARATOR (SEPARATOR | expression SEPARATOR)? expression ;
primary : '(' expression ')' | literal | word | creation | lambda | switchExpression ;
switchExpression : 'switch' parenthesized braced ;
literal : NUMBER '.'? | CHARACTER | STRING | 'true' | 'false' | 'null' ;
word : (ID | JML_WORD | 'this' | 'super') arguments? ;
creation : 'new' (PRIMITIVE | name typeArguments?) (arguments braced? | ('[' expression ']')* dimension* arrayLiteral?) ;
lambda : (ID | '(' (ID (',' ID)* | parameter (',' parameter)*)? ')') '->' (braced | expression) | (PRIMITIVE dimension* | name dimension+) ('.' 'class' | '::' (ID | 'new')) ;
suffix : '.' ID arguments? | '[' (expression ('..' expression)? | '*') ']' | '++' | '--' | '.' ('*' | 'class' | 'this' | 'super' | creation | typeArguments word) | '::' (ID | 'new') ;
arguments : '(' (expression (',' expression)*)? ')' ;

PRIMITIVE : 'int' | 'long' | 'short' | 'byte' | 'char' | 'boolean' | 'float' | 'double' | 'void' | '\\bigint' ;
QUANTIFIER : '\\forall' | '\\exists' | '\\sum' | '\\num_of' | '\\product' | '\\max' | '\\min' ;
JML_WORD : '\\' [a-zA-Z_]+ ;
NUMBER : [0-9] [0-9a-zA-Z_]* | ([0-9] [0-9_]*)? '.' [0-9] [0-9_]* ([eE] [+-]? [0-9]+)? [fFdD]? | [0-9]+ '.' [fFdD] | [0-9]+ [eE] [+-] [0-9]+ [fFdD]? ;
CHARACTER : '\'' (~['\\\r\n] | '\\' .)+ '\'' ;
STRING : '"""' .*? '"""' | '"' (~["\\\r\n] | '\\' .)* '"' ;
ID : [\p{L}_$] [\p{L}\p{N}_$]* ;
SPACE : [ \t\r\n\f\u001a]+ -> skip ;
