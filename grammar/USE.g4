// The .use files of USE 7.5. Expressions, types and statements are only
// delimited here; their text goes on to the checker.
grammar USE;

import SOIL;

file : importClause* annotation* 'model' name (annotation* definition)* EOF ;

importClause : 'import' ('*' | importedName | '{' importedName (',' importedName)* '}') 'from' STRING ;
importedName : (name '#')? name ;

annotation : '@' name '(' (name '=' STRING)? (',' name '=' STRING)* ')' ;

definition : enumeration | classifier | association | constraints ;

enumeration : 'enum' name '{' anyName (',' anyName)* '}' ';'? ;

classifier
    : isAbstract='abstract'? kind=('class' | 'dataType' | 'associationclass' | 'associationClass' | 'signal') name supers?
      ('between' associationEnd associationEnd+)?
      ('attributes' attribute*)?
      ('operations' operation*)?
      ('constraints' invariant*)?
      ('statemachines' stateMachine*)?
      whole=('aggregation' | 'composition')?
      'end'
    ;

supers : '<' path (',' path)* ;

attribute : annotation* name ':' declaredType (how=('derive' | 'derived' | 'init') (':' | '=') expression)? ';'? ;

operation
    : annotation* name parameters inherited? (':' declaredType)? ('=' expression | block)? contract* ';'?
    ;

parameters : '(' (parameter (',' parameter)*)? ')' ;

// The parameters that the constructor of a data type passes on to its supertype.
inherited : '(' (name (',' name)*)? ')' ;

association : kind=('association' | 'aggregation' | 'composition') name 'between' associationEnd associationEnd+ 'end' ;

associationEnd : annotation* path '[' countRange (',' countRange)* ']' ('role' name)? endProperty* ';'? ;
countRange     : lower=(INTEGER | '*') ('..' upper=(INTEGER | '*'))? ;

endProperty
    : kind=('ordered' | 'union')
    | kind=('subsets' | 'redefines') name
    | kind=('derive' | 'derived') ('(' variable (',' variable)* ')')? '=' expression
    | kind='qualifier' parameters
    ;

constraints : 'constraints' (classContext | operationContext)* ;

classContext     : 'context' (variables+=name (',' variables+=name)* ':')? owner=name invariant* ;
operationContext : 'context' name '::' name parameters (':' declaredType)? contract+ ;

invariant : annotation* existential='existential'? 'inv' name? ':' expression ;
contract  : annotation* kind=('pre' | 'post') name? ':' expression ;

stateMachine    : 'psm' name 'states' stateDefinition+ 'transitions' transition+ 'end' ;
stateDefinition : name (':' name)? condition? ;
transition      : name '->' name ('{' guard=condition? trigger post=condition? '}')? ;
trigger         : name ('(' (parameters | parameter (',' parameter)*)? ')')? ;
condition       : '[' expression ']' ;

// This is name with its soft keywords, as one set of tokens: prediction, which
// is most of the time that a small file takes, grows with the alternatives.
name
    : NAME | ESCAPED_NAME | 'Set' | 'OrderedSet' | 'Bag' | 'Sequence' | 'Collection' | 'Tuple' | 'TupleType' | 'div' | 'mod'
    | 'pre' | 'assign' | 'between' | 'create' | 'declare' | 'delete' | 'destroy' | 'do' | 'for' | 'from'
    | 'insert' | 'into' | 'new' | 'openter' | 'opexit' | 'set' | 'while'
    | 'abstract' | 'aggregation' | 'association' | 'associationClass' | 'associationclass'
    | 'attributes' | 'class' | 'composition' | 'constraints' | 'context' | 'dataType' | 'derive' | 'derived'
    | 'enum' | 'existential' | 'import' | 'init' | 'inv' | 'model' | 'operations' | 'ordered' | 'post' | 'psm'
    | 'qualifier' | 'redefines' | 'role' | 'signal' | 'statemachines' | 'states' | 'subsets' | 'transitions' | 'union'
    ;
