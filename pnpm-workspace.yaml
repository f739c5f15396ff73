packages:
  - apps/*
  - packages/*
  - tools/*

engineStrict: true

onlyBuiltDependencies:
  - esbuild

# Only their WebAssembly files are used.
ignoredBuiltDependencies:
  - "@tree-sitter-grammars/tree-sitter-hcl"
  - "@tree-sitter-grammars/tree-sitter-kotlin"
  - "@tree-sitter-grammars/tree-sitter-lua"
  - "@tree-sitter-grammars/tree-sitter-zig"
  - tree-sitter-c
  - tree-sitter-elixir
  - tree-sitter-haskell
  - tree-sitter-julia
  - tree-sitter-objc
  - tree-sitter-ocaml
  - tree-sitter-scala

# Its native runtime is not needed either.
packageExtensions:
  tree-sitter-elixir:
    peerDependenciesMeta:
      tree-sitter:
        optional: true

catalog:
  "@types/node": ^20.19.0
  fast-check: ^4.0.0
  tsup: ^8.5.0
  typescript: ~5.9.0
  vitest: ^4.0.0
