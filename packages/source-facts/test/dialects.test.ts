import { expect, test } from "vitest";
import { read } from "./samples.js";

test.each([
  ["blink.ino", "void flash(int pin) {}", "flash"],
  ["stack.ipp", "template <class T> static void push(T item) {}", "push"],
  [
    "dial.h",
    "class Dial : public QWidget {\n  Q_OBJECT\n  Q_PROPERTY(int a READ a)\nsignals:\n  void turned(int v);\nprivate slots:\n  void tick();\npublic Q_SLOTS:\n  Q_INVOKABLE void set(int v);\n};",
    "Dial Dial.turned Dial.set",
  ],
  [
    "Door.h",
    'UCLASS(Blueprintable)\nclass GAME_API ADoor : public AActor\n{\n  GENERATED_BODY()\npublic:\n  UPROPERTY(EditAnywhere) float Speed;\n  UFUNCTION(BlueprintCallable,\n    meta=(ToolTip="Opens :)"))\n  void Open(UPARAM(ref) float& Angle);\n};',
    "ADoor ADoor.Open",
  ],
  [
    "Text.cs",
    'public static class Text\n{\n    extension<T>(List<T> all) where T : class\n    {\n        public string Close() { return "}"; }\n    }\n    public static void After() {}\n}\npublic class Next {}',
    "Text Text.Close Text.After Next",
  ],
  [
    "Server.kt",
    `class Server(@Value($$"\${shop.port}") val port: Int) {\n  context(log: Log)\n  fun url() = when (a) {\n    is Cat if a.hungry -> 1\n    else -> 2\n  }\n}\ncontext(log: Log) fun start() {}`,
    "Server Server.url start",
  ],
  [
    "money.rb",
    "Money = Struct.new(:cents) do\n  def euros; end\n  private\n  def round; end\nend\nPoint = Data.define(:x) { def flip; end }",
    "Money Money.euros Point Point.flip",
  ],
])("reads what %s makes public", async (path, text, expected) => {
  const { symbols, problem } = await read(path, text);
  const names = symbols
    .filter(({ exported }) => exported)
    .map(({ owner, name }) => (owner ? `${owner}.${name}` : name));
  expect([names.join(" "), problem]).toEqual([expected, undefined]);
});
