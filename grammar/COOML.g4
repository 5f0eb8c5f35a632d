// COOML's classes with their properties, and Horn rules for the problem domain.
grammar COOML;

unit : (classDeclaration | clause)* EOF ;

classDeclaration : 'Class' NAME '{' environment? property* '}' ;
environment : 'ENV' '{' variables (':' formula)? '}' ';'? ;
property : NAME ':' formula ';'? ;
variables : variable ((',' | ';') variable)* ;
variable : sort=NAME name=NAME ;

formula
    : 'AND' '{' (formula (',' | ';')?)+ '}'                     # And
    | 'OR' '{' (formula (',' | ';')?)+ '}'                      # Or
    | 'EXI' '{' variables ':' formula ';'? '}'                  # Exi
    | 'FOR' '{' variable ':' goal '|' formula ';'? '}'          # For
    | goal                                                      # Plain
    ;

clause : ('false' | atom) (('<-' | ':-') goal (',' goal)*)? '.' ;
goal
    : 'not' goal                                                # Negation
    | truth=('true' | 'false')                                  # Truth
    | atom                                                      # Call
    | term op=('=' | '==' | '!=' | '<>' | '\\=' | '<' | '<=' | '=<' | '>' | '>=' | 'is') term  # Comparison
    ;
// A dot that has a receiver before it and a name right after it is one token with them, so that it cannot end a rule.
atom : (NAME | METHOD) '(' (argument (',' argument)*)? ')' ;
argument : atom | term ;
term
    : '-' term                                                  # Minus
    | term op=('*' | '/' | 'div' | 'mod') term                  # Arithmetic
    | term op=('+' | '-') term                                  # Arithmetic
    | '(' term ')'                                              # Brackets
    | (NAME | NUMBER | STRING | 'true' | 'false')               # Simple
    ;

METHOD : NAME '.' NAME ;
NAME : [\p{L}_] [\p{L}\p{M}\p{Nd}_]* ;
NUMBER : [0-9]+ ('.' [0-9]+)? ;
STRING : '"' ~["\r\n]* '"' | '\'' ~['\r\n]* '\'' ;
SPACE : [ \t\r\n\f\u00A0]+ -> skip ;
COMMENT : (('//' | '%') ~[\r\n]* | '/*' .*? '*/') -> skip ;
