import type { Language } from "../../language.js";

/** Source that no parser reads. A folder that claims one of these extensions takes it over. */
export default {
  extensions: {
    other:
      "adb ads cairo cbl clj cljc cljs cob coffee cr el elm erl f f03 f08 f90 f95 fish fs fsx gd gleam groovy hrl " +
      "hx lisp mojo move nim odin pas pl pm purs pyx r rkt scm sv tcl thrift v vb vhd vhdl vim vy zsh",
  },
  reader: async () => (await import("./reader.js")).other,
  interpreters: { pl: /^perl$/, zsh: /^zsh$/ },
} satisfies Language;
