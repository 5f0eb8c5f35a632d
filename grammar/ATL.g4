// ATL modules, queries and libraries. Expressions and types are only delimited here;
// their text is parsed again by the Expression grammar.
grammar ATL;

import Expression;

unit : (moduleHeader | 'query' name '=' expression ';' | 'library' name ';')
       ('uses' libraries+=name ';')* (helper | transformationRule)* EOF ;

moduleHeader
    : 'module' name ';' 'create' outputs+=model (',' outputs+=model)*
      direction=('from' | 'refining') inputs+=model (',' inputs+=model)* ';'
    ;

model : name ':' name ;

helper : 'helper' ('context' owner=typeName)? 'def' ':' anyName parameters? ':' result=typeName '=' expression ';' ;

parameters : '(' (partType (',' partType)*)? ')' ;

transformationRule
    : modifiers+=('unique' | 'lazy' | 'abstract' | 'nodefault' | 'refining' | 'entrypoint' | 'endpoint')*
      'rule' anyName parameters? ('extends' super=name)?
      '{' inputPattern? ('using' '{' (binding ';')* '}')? outputPattern? ('do' block)? '}'
    ;

inputPattern : 'from' input (',' input)* ('(' expression ')')? ;
input        : name ':' (structuredType | path) ('in' models+=name (',' models+=name)*)? ;

outputPattern : 'to' (drop='drop' | drop='drop' ','? output (',' output)* | output (',' output)*) ;

output
    : name ':' 'distinct' path 'foreach' '(' iterator=name 'in' expression ')' featureBindings?
    | name ':' path ('in' into=name)? ('mapsTo' name)? featureBindings?
    ;

featureBindings : '(' (featureBinding (',' featureBinding)*)? ')' ;
featureBinding  : anyName arrow=('<-' | '<:=') expression ;

block : '{' statement* '}' ;
body  : block | statement ;

statement
    : 'if' '(' expression ')' body ('else' body)?         # ifStatement
    | 'for' '(' name 'in' expression ')' block            # forStatement
    | expression (arrow=('<-' | '<:=') expression)? ';'   # plainStatement
    ;

name
    : NAME | ESCAPED_NAME | 'Set' | 'OrderedSet' | 'Bag' | 'Sequence' | 'Collection'
    | 'Tuple' | 'TupleType' | 'div' | 'mod' | 'pre' | 'Map'
    | 'module' | 'query' | 'library' | 'uses' | 'create' | 'from' | 'refining' | 'helper' | 'context' | 'def'
    | 'unique' | 'lazy' | 'abstract' | 'nodefault' | 'entrypoint' | 'endpoint' | 'rule' | 'extends'
    | 'using' | 'to' | 'drop' | 'distinct' | 'foreach' | 'mapsTo' | 'do' | 'for'
    ;

// In ATL, double quotes make a name of a keyword.
ESCAPED_NAME : '"' (~["\\] | '\\' .)* '"' ;
STRING       : '\'' (~['\\] | '\\' .)* '\'' ;
