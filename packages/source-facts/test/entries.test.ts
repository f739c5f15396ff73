import { expect, test } from "vitest";
import { read } from "./samples.js";

const PROGRAMS = [
  ["src/main.rs", "#[tokio::main]\nasync fn main() {}"],
  ["src/main.rs", "#[shuttle_runtime::main]\nasync fn main(pool: Pool) {}"],
  ["src/bin/sync.rs", "pub fn main() {}"],
  ["tools/sync.rs", "fn main() {}"],
  ["main.go", "package main\nfunc main() {}"],
  ["App.java", "class App { public static void main(String[] args) {} }"],
  ["App.java", "class App { public static void main(final String... args) {} }"],
  ["App.java", "class App { static void main(String args[]) {} }"],
  ["App.kt", "fun main() {}"],
  ["App.kt", "suspend fun main(args: Array<String>): Unit = run()"],
  ["App.kt", "object App {\n  @JvmStatic\n  fun main(vararg args: String) {}\n}"],
  ["App.cs", "class App { static void Main() {} }"],
  ["App.cs", "class App { public static async Task<int> Main(string[] args) { return 0; } }"],
  ["App.scala", "object App {\n  def main(args: Array[String]): Unit = ()\n}"],
  ["app.dart", "void main() {}"],
  ["app.dart", "Future<void> main(List<String> args) async {}"],
  ["app.dart", "main(args) {}"],
  ["app.zig", "pub fn main() !void {}"],
  ["app.zig", "pub fn main(init: std.process.Init) !void {}"],
  ["app.c", "int main(void) { return 0; }"],
  ["app.cpp", "int main(int, char**) { return 0; }"],
  ["app.cu", "int main(int argc, const char *argv[]) { return 0; }"],
];

const LIBRARIES = [
  ["src/worker.rs", "pub fn main(options: Options) {}"],
  ["src/worker.rs", "fn main() {}"],
  ["src/lib.rs", "pub fn main() {}"],
  ["src/commands/main.rs", "pub fn main(options: Options) {}"],
  ["build.rs", "fn main() {}"],
  ["run.go", "package run\nfunc main() {}"],
  ["run.go", "package main\ntype Job struct{}\nfunc (j Job) main() {}"],
  ["Job.java", "class Job { public static void main(Options options) {} }"],
  ["Job.java", "class Job { public static void main(String name) {} }"],
  ["Job.java", "class Job { public static Job main(String[] args) { return null; } }"],
  ["Job.java", "class Job { private static void main(String[] args) {} }"],
  ["Job.kt", "fun main(options: Options) {}"],
  ["Job.kt", "fun Application.main() {}"],
  ["Job.kt", "object Job {\n  @JvmStatic\n  fun main(count: Int) {}\n}"],
  ["Job.cs", "class Job { static void Main(Options options) {} }"],
  ["Job.cs", "class Job { static Menu Main() { return null; } }"],
  ["Job.scala", "class Job {\n  def main(args: Array[String]): Unit = ()\n}"],
  ["Job.scala", "object Job {\n  def main(count: Int): Unit = ()\n}"],
  ["job.dart", "void main(Options options) {}"],
  ["job.dart", "class Job {\n  void main() {}\n}"],
  ["job.zig", "pub fn main(options: Options) void {}"],
  ["job.zig", "const Job = struct {\n    pub fn main() void {}\n};"],
  ["job.cpp", "namespace job {\nint main(int argc, char** argv) { return 0; }\n}"],
  ["job.cpp", "void main(Options options) {}"],
  ["job.h", "int main(void);"],
];

test.each(PROGRAMS)("%s starts a program with %j", async (path, text) => {
  expect((await read(path, `${text}\n`)).entry).toBe(true);
});

test.each(LIBRARIES)("%s starts no program with %j", async (path, text) => {
  expect((await read(path, `${text}\n`)).entry).toBeUndefined();
});
