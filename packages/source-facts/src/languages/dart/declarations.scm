; This grammar makes annotations and function bodies the siblings of their declaration.
(annotation) @prefix
(function_body) @suffix

((class_definition) @class (#set! signature "class {head}"))
(class_definition (mixin_application_class . (identifier) @name))
((mixin_declaration (identifier) @name (class_body) @body) @class (#set! signature "mixin {head}"))
((enum_declaration) @class (#set! signature "enum {head}"))
((extension_declaration name: (_)) @class (#set! signature "extension {head}"))
(extension_declaration !name class: (type_identifier) @name) @extension
((extension_type_declaration) @class (#set! signature "extension type {head}"))
((type_alias (type_identifier) @name . (type_parameters)? . ["=" (formal_parameter_list)]) @type
  (#set! signature "typedef {name}"))

(class_definition (superclass [(type_identifier) @base (mixins (type_identifier) @base)]))
[
  (class_definition (interfaces (type_identifier) @base))
  (enum_declaration [(mixins (type_identifier) @base) (interfaces (type_identifier) @base)])
  (mixin_declaration [(type_identifier) @base (interfaces (type_identifier) @base)])
]

([(function_signature) (getter_signature) (setter_signature)] @function (#set! signature "{head}: {lead}"))
((function_signature name: (_) @name (formal_parameter_list) @_list) @entry
  (#eq? @name "main") (#match? @_list "^[(][[ ]*((final )?(List|Iterable|dynamic|Object|var)[^A-Za-z]|[A-Za-z_]*.?[,)]|[{])"))
([
  (method_signature [(function_signature name: (_) @name) (getter_signature name: (_) @name) (setter_signature name: (_) @name)])
  (declaration [(function_signature name: (_) @name) (getter_signature name: (_) @name) (setter_signature name: (_) @name)])
  (method_signature (operator_signature "operator" @name))
] @function (#set! signature "{head}: {lead}"))
; A constructor goes by the last part of its name.
([
  (method_signature [
    (constructor_signature (identifier) @name . (formal_parameter_list) @parameters)
    (factory_constructor_signature (identifier) @name . (formal_parameter_list) @parameters)
  ])
  (declaration [
    (constructor_signature (identifier) @name . (formal_parameter_list) @parameters)
    (constant_constructor_signature (identifier) @name . (formal_parameter_list) @parameters)
    (factory_constructor_signature (identifier) @name . (formal_parameter_list) @parameters)
    (redirecting_factory_constructor_signature (identifier) @name . (formal_parameter_list) @parameters)
  ])
] @function (#set! signature "{name}{parameters}"))

(static_final_declaration_list (static_final_declaration . (identifier) @name)) @constant
(initialized_identifier_list (initialized_identifier . (identifier) @name)) @constant
(enum_declaration (enum_body (enum_constant name: (_) @key)))

(import_or_export (library_import (import_specification [
  (uri) @import
  (configurable_uri [(uri) @import (configuration_uri (uri) @import)])
  (identifier) @alias
  (combinator "show" (identifier) @binding)
  (combinator "hide" (identifier) @withheld)
])))
(import_or_export (library_export [
  (configurable_uri [(uri) @import (configuration_uri (uri) @import)])
  (combinator "show" (identifier) @binding)
  (combinator "hide" (identifier) @withheld)
]) @reexport)
(part_directive (uri) @import) @reexport
(part_of_directive (uri) @import)
