; Each pattern that names a child adds to the time that this grammar's query takes to compile, so there are few.
(class_declaration declaration_kind: ["class" "struct" "enum" "actor"] @keyword) @class
(class_declaration declaration_kind: "extension") @extension
((protocol_declaration) @type (#set! signature "protocol {head}"))
[(class_declaration (inheritance_specifier) @base) (protocol_declaration (inheritance_specifier) @base)]
((typealias_declaration) @type (#set! signature "typealias {name}"))

[(function_declaration) (protocol_function_declaration)] @function
(init_declaration "init" @name) @function
((property_declaration name: (pattern . (simple_identifier) @name .) . (type_annotation)? @declared) @constant
  (#set! signature "{name}{declared}"))

(class_declaration (enum_class_body (enum_entry name: (_) @key)))
((class_declaration (modifiers (attribute) @entry)) (#match? @entry "^@(main|\\w+ApplicationMain)$"))

(import_declaration (identifier . (_) @import))
((import_declaration) @reexport (#match? @reexport "^@_exported"))
