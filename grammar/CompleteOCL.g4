// Complete OCL documents (OCL 2.4, clause 12), with the imports and messages of Eclipse OCL.
//
// This grammar only finds where each expression and type starts and ends. They
// are parsed again, with the precedence of their dialect, when they are checked.
grammar CompleteOCL;

import OCL;

document : (importing | packageBlock | contextBlock)* EOF ;

importing    : kind=('import' | 'include' | 'library') (anyName ':')? (STRING | path) ('::' '*')? ';'? ;
packageBlock : 'package' path contextBlock* 'endpackage' ;

contextBlock
    : 'context' path '(' parameters? ')' (':' typeName?)? operationClause*  # operationContext
    | 'context' path (':' typeName)? propertyClause+                        # propertyContext
    | 'context' (name (',' name)* ':')? path classClause*                   # classContext
    ;

parameters : parameter (',' parameter)* ;
parameter  : anyName ':' typeName ;

classClause
    : 'inv' label ':' expression                                                                          # invariant
    | static='static'? 'def' label ':' anyName (open='(' parameters? ')')? ':' typeName '=' expression    # definition
    ;

operationClause : kind=('pre' | 'post' | 'body') label ':' expression ;
propertyClause  : kind=('init' | 'derive') label ':' expression ;

// The expression is the message to show when the constraint fails.
label : anyName? ('(' expression ')')? ;

name
    : NAME | ESCAPED_NAME | 'Set' | 'OrderedSet' | 'Bag' | 'Sequence' | 'Collection' | 'Tuple' | 'TupleType' | 'div' | 'mod'
    | 'pre' | 'post' | 'body' | 'init' | 'derive' | 'inv' | 'def' | 'static' | 'context'
    | 'package' | 'endpackage' | 'import' | 'include' | 'library'
    ;
