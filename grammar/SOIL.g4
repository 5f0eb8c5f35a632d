// SOIL, the statements of USE: the bodies of operations, and the commands that
// build a snapshot. USE.g4 imports this grammar, and its parser serves both.
// Its rule name lets the keywords of both be names.
grammar SOIL;

import OCL;

// choose, assume and repeat are names to USE, and an or can be OCL's. So the lexer
// makes none of these tokens: package soilparser does, by where the words stand.
tokens { CHOOSE, OPTION, ASSUME, REPEAT }

wholeBody : body EOF ;

// A command is what follows the ! on a line of a script. It may use the forms
// that the shell had before SOIL. Without the semicolons, a bracket could follow
// any expression, and predicting each call in a model would be slow.
command : shellStatement? (';' shellStatement?)* EOF ;

shellStatement
    : 'create' anyName (',' anyName)* ':' declaredType ('between' link)?    # createObjects
    | 'assign' anyName (',' anyName)* ':=' 'create' declaredType            # assignObjects
    | 'set' expression ':=' rightSide                                       # setAttribute
    | 'let' name (':' declaredType)? '=' rightSide                          # bindVariable
    | ('openter' expression name arguments | 'opexit' expression?)          # traceCall
    | statement                                                             # soilStatement
    ;

block : 'begin' body 'end' ;
body  : ('declare' parameter (',' parameter)* ';')? statement? (';' statement?)* ;

statement
    : creation                                          # createStatement
    | 'destroy' rightSide (',' rightSide)*              # destroyStatement
    | 'insert' link 'into' anyName                      # insertStatement
    | 'delete' link 'from' anyName                      # deleteStatement
    | 'if' expression 'then' body ('else' body)? 'end'  # ifStatement
    | 'for' name 'in' expression 'do' body 'end'        # forStatement
    | 'while' expression 'do' body 'end'                # whileStatement
    | CHOOSE body (OPTION body)* 'end'                  # chooseStatement
    | REPEAT body 'end'                                 # repeatStatement
    | ASSUME expression                                 # assumeStatement
    | block                                             # blockStatement
    | '@'? expression (':=' rightSide)?                 # assignmentOrCall
    ;

// @name is the object of that name, even if a variable has the name too.
rightSide   : creation | '@'? expression ;
creation    : 'new' path ('(' expression? ')')? ('between' link)? ;
link        : '(' participant (',' participant)+ ')' ;
participant : rightSide ('{' (rightSide (',' rightSide)*)? '}')? ;

parameter : name ':' declaredType ;

// Unlike typeName this takes no bounds, which would be dropped unnoticed.
declaredType : structuredType | path ;

// Model#Class names a class that was imported from that model.
path : (name ('!' | '#'))? name ('::' anyName)* ;

// A lone name can be a statement, so begin and end are names only where no statement can stand.
anyName
    : name
    | ('begin' | 'end' | 'and' | 'or' | 'xor' | 'implies' | 'not' | 'if' | 'then' | 'else' | 'endif'
      | 'let' | 'in' | 'true' | 'false' | 'null' | 'invalid')
    ;
