import { expect, test } from "vitest";
import { createPieceCheck, dropSecretSentences, elideSecrets, elideSecretsInCode, mayBeSecret } from "../src/index.js";

test.each([
  ["Runs the shop. The password is Wombat42Fizz. Ask first!", "Runs the shop. Ask first!"],
  ['Dumps it\nUsage: DBPASS="one. two" ./dump.sh\nOnce a day', "Dumps it\n\nOnce a day"],
  ["Resets a password. Checks the token.", "Resets a password. Checks the token."],
])("drops the sentences of %j that may hold a secret", (text, kept) => expect(dropSecretSentences(text)).toBe(kept));

test.each([
  ["PGPASSWORD=walrus pytest", "PGPASSWORD=… pytest"],
  ["curl -u admin:Quazzle --token Frobnitz7 host", "curl -u admin:… --token … host"],
  ["postgres://app:hunter2@db/app", "postgres://app:…@db/app"],
])("keeps the rest of %j", (text, kept) => {
  expect(elideSecrets(text)).toBe(kept);
  expect(elideSecrets(kept)).toBe(kept);
});

test("a signature loses its secrets and none of its names", () => {
  expect(elideSecretsInCode('login(password = "walrus", token: Bytes32)')).toBe(
    'login(password = "…", token: Bytes32)',
  );
  for (const signature of ["class AuthX7k2Q9z", "connect(secret: Sr25519k1Pair, h264d3d11va)"])
    expect(elideSecretsInCode(signature)).toBe(signature);
});

test("a piece is judged with the markup that it had", () => {
  const check = createPieceCheck("# Setup\n\nThe default password is `velvetwalrus`. Change the password soon.");
  expect(["The default password is velvetwalrus", "Change the password soon", "Setup"].map(check)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a lone word is judged by its shape", () => {
  expect(["Zq01vLm4x9Tr", "db_password", "oauth2ClientId", "s3_bucket"].map(mayBeSecret)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
