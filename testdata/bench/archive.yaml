# Folders of files, with the invariants that large snapshots usually have to meet.
name: Archive
enums:
  Kind: [text, picture]
classes:
  Entry:
    abstract: true
    attributes:
      name: String
      number: Integer
    invariants:
      numbered: Entry.allInstances()->isUnique(number)
      named: name.size() > 0
  Folder:
    extends: Entry
    references:
      parent: Folder[0..1]
      folders: {type: 'Folder[*]', containment: true, opposite: parent}
      files: {type: 'File[*]', containment: true, ordered: true, opposite: folder}
    operations:
      depth:
        returns: Integer
        body: if parent = null then 0 else parent.depth() + 1 endif
    invariants:
      acyclic: self->closure(parent)->notEmpty() and parent->closure(parent)->excludes(self)
      notBelowItself: folders->closure(folders)->excludes(self)
      oneRoot: Folder.allInstances()->one(parent = null)
      shallow: depth() < 20
      distinctFiles: files->forAll(a, b | a <> b implies a.name <> b.name)
  File:
    extends: Entry
    attributes:
      kind: Kind
      size: Integer
    references:
      folder: Folder
      owner: {type: User, opposite: owned}
    invariants:
      known: User.allInstances()->includes(owner)
      listed: folder.files->includes(self)
  User:
    attributes:
      login: String
    references:
      owned: File[*]
    invariants:
      ownLogin: User.allInstances()->isUnique(login)
      quota: owned.size->sum() <= 100000000
