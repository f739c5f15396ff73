import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads functions, constants and flags", async () => {
  const text = `
#!/usr/bin/env bash
# Deploys the shop.

readonly TARGET="\${SHOP_TARGET:-value}"
# Uploads one file.
upload() { :; }
if true; then
  function _retry { :; }
fi
case $1 in
  -n|--dry-run) ;;
esac
cat <<END
quoted() { :; }
END
`;
  expect(await outline("deploy.sh", text)).toMatchInlineSnapshot(`
    "doc: "Deploys the shop"
    entry: true
    provides sh:deploy.sh
    4 +constant TARGET | TARGET
    5,6 +function upload | upload() | Uploads one file
    8 -function _retry | _retry()
    flag --dry-run
    env SHOP_TARGET"
  `);
});

test("resolves sourced files", async () => {
  const files = {
    "bin/env.sh": "",
    "lib/log.sh": "",
    "bin/run.sh": 'source "$(dirname "$0")/env.sh"\n. "$ROOT/lib/log.sh"\nsource /etc/profile\nsource "$FILE"',
  };
  expect(await resolveAll("bin/run.sh", files)).toEqual({
    "$DIR/env.sh": "bin/env.sh",
    "$DIR/lib/log.sh": "lib/log.sh",
    "/etc/profile": "",
  });
});
