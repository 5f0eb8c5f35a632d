# The invariants look inside long strings, and what lint finds does not depend on their characters.
name: Namespaces
classes:
  Namespace:
    attributes:
      uri: String
    references:
      parent: Namespace[0..1]
    invariants:
      distinctPrefixes: Namespace.allInstances()->isUnique(uri.toUpper() + '/')
      distinctUris: Namespace.allInstances()->isUnique(uri)
      parentIsTheScheme: parent = null or parent.uri = 'http://example.org/a/rather/long/scheme#'
      endsWithHash: uri.substring(uri.size(), uri.size()) = '#'
