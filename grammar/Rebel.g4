// Rebel's modules: a specification, or a library of events, functions and invariants.
// The grammar takes more than has a meaning here, so that a construct that is
// not supported is named in its error, and costs nothing where it is not used.
grammar Rebel;

unit : 'module' path importName* (annotation* (specification | event | function | invariant))* EOF ;
importName : 'import' path ;
path : (word | TYPE) ('.' (word | TYPE))* ;
annotation : NOTE | '@' mark=word ('=' path)? ;

specification
    : modifier=('abstract' | 'external' | 'singleton')? 'specification' TYPE ('extends' path)?
      '{' ('fields' '{' field* '}')? ('events' '{' eventUse* '}')? invariantUses? ('lifeCycle' '{' stateFrom* '}')? '}'
    ;
field : word ':' typeName annotation* ;
eventUse : path ('[' (setting (',' setting)*)? ']' | '(' parameters ')') ;
setting : name '=' expression ;
invariantUses : 'invariants' '{' path* '}' ;
stateFrom : modifier=('initial' | 'final')? word stateTo* ;
stateTo : '->' target=word ':' via+=word (',' via+=word)* ;

event
    : 'event' path ('[' config=parameters ']')? '(' given=parameters ')'
      '{' ('preconditions' pre=block)? ('postconditions' post=block)? ('sync' '{' syncCall* '}')? '}'
    ;
function : 'function' path '(' parameters ')' ':' typeName '=' statement ;
invariant : 'invariant' path block ;
parameters : (parameter (',' parameter)*)? ;
parameter : name ':' typeName ('=' expression)? ;
typeName
    : (TYPE | 'set' '[' element=typeName ']' | 'map' '[' key=typeName ':' element=typeName ']' | '(' typeName (',' typeName)* ')')
      ('->' result=typeName)?
    ;

block : '{' statement* '}' ;
statement : '(' statement ')' | 'case' expression '{' option+ '}' ';' | annotation* expression ';' ;
option : literal '=>' statement ;
syncCall : annotation* negation='not'? TYPE '[' expression ']' '.' word arguments ';' ;
arguments : '(' (expression (',' expression)*)? ')' ;

// As in Rebel itself, not and ?: bind more tightly than any operator between two operands.
expression
    : primary                                                                           # Operand
    | expression '.' word                                                               # Access
    | expression '[' expression ']'                                                     # Index
    | op=('new' | 'not' | '-') expression                                               # Prefix
    | <assoc=right> expression '?' expression ':' expression                            # Conditional
    | expression op=('*' | '/' | '%' | 'in') expression                                 # Binary
    | expression op=('+' | '-') expression                                              # Binary
    | expression op=('<' | '<=' | '>' | '>=' | '==' | '!=') expression                  # Binary
    | op=('initialized' | 'finalized') expression                                       # Prefix
    | expression 'instate' (word | '{' (word ','?)+ '}')                                # InState
    | expression op='&&' expression                                                     # Binary
    | expression op='||' expression                                                     # Binary
    | <assoc=right> expression op='->' expression                                       # Binary
    | op=('forall' | 'exists') name ':' expression '|' expression (',' expression)*     # Quantifier
    ;
primary
    : literal                                                                           # Constant
    | 'this'                                                                            # This
    | name arguments?                                                                   # Named
    | '(' (expression (':' expression (',' expression ':' expression)*)?)? ')'          # Brackets
    | '{' name ':' expression '|' expression (',' expression)* '}'                      # Comprehension
    | '{' (expression (dots='..' expression | (',' expression)*))? '}'                  # Listing
    | '|' expression '|'                                                                # Size
    ;
literal : INTEGER (TYPE INTEGER?)? | PERCENTAGE | MONEY | CURRENCY | IBAN | STRING | TYPE | 'now' ;

name
    : NAME | 'module' | 'import' | 'abstract' | 'external' | 'singleton' | 'specification' | 'extends' | 'fields' | 'events'
    | 'invariants' | 'lifeCycle' | 'event' | 'function' | 'invariant' | 'sync' | 'set' | 'map'
    ;
word : name | 'new' | 'initialized' | 'finalized' | 'instate' | 'forall' | 'exists' ;

MONEY : CURRENCY [ \t]* [0-9]+ ('.' [0-9]+)? ;
CURRENCY : 'EUR' | 'USD' | 'CUR_' [A-Z] [A-Z] [A-Z] ;
IBAN : [A-Z] [A-Z] [0-9] [0-9] [0-9A-Z]+ ;
TYPE : [A-Z] [a-zA-Z0-9_]* ;
NAME : [a-z] [a-zA-Z0-9_]* ;
PERCENTAGE : [0-9]+ '%' ;
INTEGER : [0-9]+ ;
STRING : '"' ~'"'* '"' ;

// A note such as @doc { ... } has braces three levels deep at most, since a recursive rule would be slow on deep ones.
NOTE : '@' BLANK* NAME BLANK* '{' (PROSE | '{' (PROSE | '{' PROSE* '}')* '}')* '}' ;
fragment PROSE : ~[{}\\] | '\\' . ;
fragment BLANK : [ \t\r\n\f\u00A0] ;
SPACE : BLANK+ -> skip ;
COMMENT : ('//' ~[\r\n]* | '/*' .*? '*/') -> skip ;
