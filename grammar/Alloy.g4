// Alloy and DynAlloy. Every decision takes one token, which keeps a cold start quick. For that, package
// alloy gives some tokens the types below by their neighbours, and applies the precedence of operators.
grammar Alloy;

tokens {
    LABEL, QUANTIFIER, COMPREHENSION, NEGATIVE, NEGATED, LEFT_MULTIPLICITY, RIGHT_MULTIPLICITY,
    ACTION, PROGRAM, CORRECTNESS, LOCALS, PRE, POST, CALL, NOTHING, ASSUME, IF, WHILE, DO, REPEAT, LURS, TARGET
}

unit : header? paragraph* EOF ;
header : 'module' NAME ('[' parameter (',' parameter)* ']')? ;
parameter : 'exactly'? NAME ;
paragraph
    : qualifier* (opening | signature | enumeration | function | macro)
    | fact | assertion | command | action | program | correctness
    ;
qualifier : 'private' | 'abstract' | 'one' | 'lone' | 'some' ;
opening : 'open' NAME ('[' names? ']')? ('as' NAME)? ;
signature : 'sig' names parents? ('{' | COMPREHENSION) declarations '}' block? ;
parents : ('extends' | 'in' | '=') NAME ('+' NAME)* ;
enumeration : 'enum' NAME '{' names '}' ;
function : ('pred' | 'fun') NAME ('.' NAME)? parameters? (':' expression)? block ;
parameters : '[' declarations ']' | '(' declarations ')' ;
macro : 'let' NAME ('[' names? ']' | '(' names? ')')? ('=' expression | block) ;
fact : 'fact' (NAME | STRING)? block ;
assertion : 'assert' (NAME | STRING)? block ;
command : (LABEL ':')? ('run' | 'check') (NAME (NAME | block)? | block) bounds? unrolling? ('expect' NUMBER)? ;
bounds : 'for' bound (('but' | ',') bound)* ;
bound : 'exactly'? NUMBER ('..' NUMBER?)? (':' NUMBER)? (NAME | 'int' | 'seq')? ;

names : NAME (',' NAME)* ;
declarations : declaration? (',' declaration?)* ;
declaration : 'private'? 'disj'? names (':' | '=') 'disj'? expression ;

block : '{' expression* '}' ;
expression : operand (operator operand)* ;
operator
    : NEGATED? ('in' | '=' | '<' | '>' | '<=' | '=<' | '>=')
    | LEFT_MULTIPLICITY? '->' RIGHT_MULTIPLICITY?
    | '||' | 'or' | '<=>' | 'iff' | '=>' | 'implies' | 'else' | '&&' | 'and' | '<<' | '>>' | '>>>'
    | '+' | '-' | 'fun/add' | 'fun/sub' | 'fun/mul' | 'fun/div' | 'fun/rem' | '++' | '&' | '<:' | ':>'
    ;
operand
    : ('!' | 'not' | 'no' | 'some' | 'lone' | 'one' | 'set' | 'seq' | '#' | 'sum' | 'int') operand
    | (QUANTIFIER | 'let') declaration (',' declaration)* ('|' operand | block)
    | unary suffix*
    ;
suffix : ('.' | '::') unary | arguments ;
arguments : '[' (expression (',' expression)*)? ']' ;
unary
    : ('~' | '^' | '*') unary
    | '@'? NAME
    | NEGATIVE? NUMBER
    | STRING
    | '(' expression ')'
    | block
    | COMPREHENSION declaration (',' declaration)* ('|' expression | block)? '}'
    ;

action : ACTION NAME parameters? '{' PRE block POST block '}' ;
program : PROGRAM NAME parameters? (LOCALS parameters)? body ;
correctness : CORRECTNESS NAME parameters? '{' PRE block PROGRAM body POST block '}' ;
unrolling : LURS 'exactly'? NUMBER ;
body : '{' sequence '}' | '(' sequence ')' ;
sequence : step (';' step?)* ;
step : TARGET ('.' NAME)? ':=' expression | iterated ('+' iterated)* ;
iterated : statement '*'* ;
statement
    : NOTHING
    | ASSUME '(' expression ')'
    | '[' expression ']' '?'
    | CALL? NAME arguments
    | IF '(' expression ')' body ('else' body)?
    | WHILE '(' expression ')' DO? body
    | REPEAT body
    | body
    ;

ALL : 'all' ;
NAME : WORD ('/' WORD)* ;
NUMBER : [0-9] [0-9a-zA-Z_]* ;
STRING : '"' (~["\\] | '\\' .)* '"' ;
COMMENT : ('/*' .*? '*/' | ('//' | '--') ~[\r\n]*) -> skip ;
SPACE : [ \t\f\r\n\u00A0]+ -> skip ;
SLASH : '/' ;
PRIME : ['\u2018\u2019] ;
fragment WORD : [\p{L}_$] [\p{L}\p{N}\p{M}_$"'\u2018\u2019]* ;
