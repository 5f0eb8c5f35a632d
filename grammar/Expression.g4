// One expression or type on its own, in any dialect. It adds to OCL what only
// such a text can have: operations that it defines for itself, and ATL's maps.
grammar Expression;

import OCL;

wholeExpression : ('let' localOperation (',' localOperation)* 'in')? expression EOF ;
localOperation  : name '(' (partType (',' partType)*)? ')' ':' typeName ('=' expression)? ;

operand    : prefixOperator* (letExpression | (mapLiteral | primary) suffix*) ;
mapLiteral : 'Map' '{' (mapEntry (',' mapEntry)*)? '}' ;
mapEntry   : '(' expression ',' expression ')' ;

typeName : (mapType | structuredType | path) bounds? ;
mapType  : 'Map' '(' typeName ',' typeName ')' ;

name
    : NAME | ESCAPED_NAME | 'Set' | 'OrderedSet' | 'Bag' | 'Sequence' | 'Collection'
    | 'Tuple' | 'TupleType' | 'div' | 'mod' | 'pre' | 'Map'
    ;
