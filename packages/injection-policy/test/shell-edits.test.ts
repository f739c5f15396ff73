import { expect, test } from "vitest";
import { readShellEdits } from "../src/index.js";

test.each([
  ["sed -i 's/a.*/b/' src/tax.ts", ["tax.ts"]],
  ["sed -i '' -e 's/a*/b/' -e 's/c/d/' a.ts b.ts", ["a.ts", "b.ts"]],
  ["cd src && LC_ALL=C perl -pi -e 's/a*/b/' tax.ts && npm test", ["tax.ts"]],
  ["git -C server mv src/tax.ts lib/", ["tax.ts", "lib"]],
  ["/bin/rm -rf src/billing", ["billing"]],
  ["npm test > out.log 2>&1", ["out.log"]],
  ['bash -lc "rm a.ts"', ["a.ts"]],
  ["git checkout -b vat && rm a.ts", ["a.ts"]],
])("%s changes only what it names", (command, names) => {
  expect(readShellEdits(command)).toEqual({ names, commits: false });
});

test.each([
  "sed -i s/a/b/ src/*.ts",
  "sed -i s/a/b/ $(grep -rl a src)",
  "grep -rl a src | xargs sed -i s/a/b/",
  "find . -name '*.py' -exec sed -i s/a/b/ {} +",
  'for f in a.ts b.ts; do mv "$f" lib; done',
  "cat > a.ts <<'EOF'\nexport {};\nEOF\nrm b.ts",
  "cat <<'EOF' > a.ts\nexport {};\nEOF",
  "python3 - <<'EOF'\nprint('test')\nEOF",
  "node rename.js",
  "./rename.sh",
  "git apply change.diff",
  "npx prettier --write src",
  "npm run lint:fix",
])("%s may change any file", (command) => {
  expect(readShellEdits(command)).toEqual({ names: undefined, commits: false });
});

test.each([
  "cat a.ts",
  "sed -n 1,5p a.ts",
  "grep -i rename src",
  "sleep 60",
  "npm test",
  "go test ./...",
  "python -m pytest",
  "python manage.py test",
  'bash -c "make check"',
  "git commit -am fix",
  "git checkout main",
  "git pull --rebase && sed -i s/a/b/ a.ts",
  "git -c core.hooksPath=/dev/null stash pop",
  "gh pr checkout 12",
])("%s is not the agent's edit", (command) => {
  expect(readShellEdits(command)).toBeUndefined();
});

test("a commit is told from other moves of HEAD", () => {
  expect(readShellEdits("rm a.ts && git commit -am 'Drop a'")).toEqual({ names: ["a.ts"], commits: true });
});
