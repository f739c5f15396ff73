import fc from "fast-check";
import { expect, test } from "vitest";
import { redactFile, redactSecrets, shorten } from "../src/index.js";
import { readSample } from "./read-sample.js";

// Put together here, so that no scanner takes this file for a leak.
const RANDOM = ["q7Zr2Lm9", "Xv4Tb8Kd", "1Wn6Hs3J", "y5Pc0GfU", "a2Ee"].join("");
const GITHUB_TOKEN = `ghp_${RANDOM}`;

const COMMIT = "9f3b1c7e5d".repeat(4);

test.each([
  [`use ${GITHUB_TOKEN} here`, "use [redacted] here"],
  [`id AKIA${"ABCD2345".repeat(2)}`, "id [redacted]"],
  [`key ${RANDOM}==, ${"0a1b2c3d".repeat(4)}`, "key [redacted], [redacted]"],
  ["postgres://app:hunter2@db/app", "postgres://app:[redacted]@db/app"],
  ['dbPassword: "swordfish"', 'dbPassword: "[redacted]"'],
  ["API_KEY=abcd1234efgh5", "API_KEY=[redacted]"],
  ["Set DB_PASS=wibble or password=hunter2AGAIN first", "Set DB_PASS=[redacted] or password=[redacted] first"],
  ["Server=db;Uid=sa;Pwd=Blarg12;", "Server=db;Uid=sa;Pwd=[redacted];"],
  ["curl -u admin:Quazzle --token Frobnitz7 host", "curl -u admin:[redacted] --token [redacted] host"],
  ['secret = "two plain words"', 'secret = "[redacted]"'],
  ["the password is Wombat42Fizz", "the password is [redacted]"],
  ["https://u:p@ss/word@example.com/x", "https://u:[redacted]@example.com/x"],
  [["qKbmsYVuoGFNJ", "L8NEFOH", "cQyShjDZFYBNQMFLFZ"].join("/"), "[redacted]"],
  [`key ${["0a1b2c3d", "0a1b", "4c3d", "8a1b", "0a1b2c3d4e5f"].join("-")}`, "key [redacted]"],
  [`password: "it's \\"mine\\""`, 'password: "[redacted]"'],
  ["connect(password=swordfish)", "connect(password=[redacted])"],
  [["qzrlmxvtb8kd", "wnhsjy5pcgfu", "aeevkq7xm"].join(""), "[redacted]"],
  [`https://hooks.example.com/send/${COMMIT}`, "https://hooks.example.[redacted]"],
  [`https://example.com/blob/${COMMIT}/${RANDOM}`, "https://example.[redacted]"],
  ["Bearer abc123def456ghi789", "Bearer [redacted]"],
  [`-----BEGIN RSA PRIVATE${" "}KEY-----\nabc\n-----END RSA PRIVATE KEY-----\nnext`, "[redacted]\n\n\nnext"],
])("removes the secret of case %#", (text, clean) => {
  expect(redactSecrets(text)).toBe(clean);
  expect(redactSecrets(clean)).toBe(clean);
});

test.each([
  "verify(token: Uint8Array, privateKey: Ed25519PrivateKey, password: string)",
  "sign(secret: Uint8Array, token: Bytes32, apiKey: SecretV2)",
  "packages/coding-agent/src/core/v2/export-html/utf8-decoder.ts",
  "pass --token to log in at http://localhost:8080/@scope/name if password==other",
  "convertX509ToPKCS12WithSHA256AndAES256(token: ContractERC20): PostV1alpha1UcApiGetMyPostRequest",
  "load(password=None, API_KEY=api_key, secret=self.secret, pwd=read(), TOKEN=os.environ['A'])",
  'ask("Password: ", "again")',
  "convertUtf8ToBase64EncodedSha256DigestString",
  `See https://github.com/vuejs/vue.js/blob/${COMMIT}/src/v2/a.ts#L10 and https://gitlab.com/a/b/-/commit/${COMMIT}.`,
  `https://raw.githubusercontent.com/a/b.js/${COMMIT}/x.js https://github.com/a/b/compare/${COMMIT}...${COMMIT}`,
  `https://github.com/a/b/pull/1/files#diff-${COMMIT}${COMMIT.slice(16)}`,
  `- uses: actions/checkout@${COMMIT} # v4`,
  "const token = readToken(request); sk-learn-compatible-estimators",
])("keeps %s", (text) => expect(redactSecrets(text)).toBe(text));

const pieces = [
  "password",
  "token is ",
  "API_KEY",
  "=",
  ": ",
  '"',
  "'",
  "`",
  " ",
  "\n",
  "://u:",
  "@",
  "Bearer ",
  " -u a:",
];
const more = ["\\n", "%3D", "_", ",", "(", "abcd ", "hunter2 ", `-----BEGIN PRIVATE${" "}KEY-----`];
const noise = fc.array(fc.constantFrom(...pieces, ...more), { maxLength: 12, size: "max" }).map((all) => all.join(""));

test("keeps the lines of any text, and changes nothing the second time", () => {
  const property = fc.property(noise, noise, (before, after) => {
    const clean = redactSecrets(before + after);
    expect(clean.split("\n").length).toBe((before + after).split("\n").length);
    expect(redactSecrets(clean)).toBe(clean);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("finds a secret whatever stands around it", () => {
  const planted = fc.constantFrom(GITHUB_TOKEN, "AKIAQ7ZR2LM9XV4TB8KD", ` ${RANDOM}`, '\npassword = "q7zr fish"');
  const property = fc.property(noise, planted, noise, (before, secret, after) => {
    fc.pre(!/[dYr]$/.test(before));
    expect(redactSecrets(`${before}${secret} ${after}`)).not.toMatch(/q7zr/i);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a cut leaves no part of a secret", () => {
  expect(shorten(`key:${GITHUB_TOKEN}`, 20)).toBe("key:[redacted]");
});

test.each([
  'DB_PASS = "§"',
  "auth: { user: 'shop', pass: '§' }",
  '#define WIFI_PASSWORD "§"',
  "define('FTP_PASS', '§');",
  'static const char adminPassword[] = "§";',
  'var dbPassword string = "§"',
  'jwtSecret := []byte("§")',
  'const API_KEY: &str = "§";',
  'let password = String::from("§");',
  'password: Optional[str] = b"§"',
  'SECRET_KEY = """§"""',
  'SECRET_KEY_BASE = (\n  "§"\n)',
  'public string Password { get; set; } = @"§";',
  'Dim password As String = "§"',
  "'smtp_password' => '§',",
  'db_password <- "§"',
  '@password "§"',
  'settings["password2"] = "§"',
  'os.getenv("DB_PASSWORD", "§")',
  'env.str("DB_PASSWORD", default="§")',
  'os.environ.get("DB_PASSWORD") or "§"',
  'process.env.GITHUB_TOKEN ?? "§"',
  'source.setPassword("§");',
  'if (password === "§") {',
  'const password = "§" + "§";',
  '"{\\"password\\": \\"§\\"}"',
  '<add key="ApiKey" value="§" />',
  "<password>§</password>",
  "CREATE USER shop WITH PASSWORD '§';",
  "CREATE USER shop IDENTIFIED BY '§';",
  "root:§@tcp(db:3306)/app",
  "jdbc:oracle:thin:scott/§@db:1521:xe",
  "https://example.com/feed?user=me&access_token=§&page=2",
  "sshpass -p § ssh prod",
  "mysqldump -u root -p§ shop",
  "docker login -u me -p § example.com",
  "redis-cli -h cache -a § ping",
  "openssl rsa -passin pass:§",
  "deploy --db-password=§",
  "PGPASSWORD=§ psql",
  'The default password is "§".',
  'PASSWORDS = ["§", "§"]',
  'API_KEYS = {"prod": "§", "dev": "§"}',
  'const apiToken = env === "production" ? "§" : "§";',
  'password = "§" if mode == "test" else "§"',
  'password = settings.get("login", "§")',
  "['secret' => env('SIGNER', '§')]",
  'smtp_password: str = Field(default="§", alias="smtp")',
  'SECRET = (\n  "§"\n  "§"\n)',
  'user, password = "§", "§"',
  'const secretKey = new TextEncoder().encode("§");',
  '<Login password={"§"} title="Welcome" />',
  'Password string `env:"LOGIN" default:"§"`',
  'static SECRET: &[u8; 12] = b"§";',
  'const API_KEY: &str = r##"§"##;',
  'let password = env::var("LOGIN").unwrap_or("§".into());',
  'secret = ENV.fetch("SIGNER") { "§" }',
  "PASSWORD = %q(§)",
  "SECRET = <<~TEXT\n  §\nTEXT",
  'static const char api_key[KEY_LENGTH] = "§";',
  'std::string db_password{"§"};',
  'def connect(password \\\\ "§"), do: password',
  'variable "db_password" {\n  type    = string\n  default = "§"\n}',
  '$Password = ConvertTo-SecureString "§" -AsPlainText',
  'val secret by lazy { "§" }',
  'mapOf("password" to "§")',
  "M.password = [[§]]",
  "create role shop login password '§';",
  "password text NOT NULL DEFAULT '§',",
  `@Value("$\{db.password:§}")`,
  `LOGIN="$\{DB_PASSWORD:-§}"`,
  "ENV DB_PASSWORD §",
  'password: await bcrypt.hash("§", 10)',
  "'password' => Hash::make('§'),",
  'SecretKey jwtSecret = Keys.hmacShaKeyFor("§".getBytes());',
  '"dev": "serve --password § --port 80"',
])("a plain word is a secret in %j", (form) => {
  expect(redactSecrets(form.replaceAll("§", "velvetwalrus"))).toBe(form.replaceAll("§", "[redacted]"));
});

test.each([
  "Set the db password to §",
  "Log in with password § first",
  "https://§@example.com/a/b.git",
  "https://example.com/map?key=§",
  'passwordForAdmin = "§"',
  'STRIPE_KEY = "§"',
  "db_pass: §",
  "Password for the admin: §",
  "Log in with password `§`.",
  'auth = ("admin", "§")',
  'get(url, auth=HTTPBasicAuth("admin", "§"))',
  'Authorization: "Bearer §"',
])("a word with a digit is a secret in %j", (form) => {
  expect(redactSecrets(form.replace("§", "Zq5hunter9"))).toBe(form.replace("§", "[redacted]"));
});

test.each(['pw = "a"', 'password = "+1 .x"', "password = '$2b$10$abc'", 'password = """\nfirst\nsecond"""'])(
  "no part of the value is left in %j",
  (text) => expect(redactSecrets(text)).toMatch(/^\w+ = ["']+\[redacted\]\n*["']+$/),
);

test.each([
  'log("password: " + password + ".")',
  `query("… password='" + password + "'")`,
  'ACCESS_TOKEN = "access_token"',
  'forgotPassword: "Forgot your password?", newPassword: "label.new-password"',
  'password = getenv("DB_PASSWORD")',
  'password: "<password>", token: f"Bearer {token}", secret: "$SECRET"',
  'TOKEN_URL = "https://example.com/oauth2/token"',
  'if (token === "identifier") return ["password", "username"];',
  'fetch(url, { credentials: "same-origin" }); const key = "customers"; bypass = "cache"',
  "password1 = ask()\nlogin(user, password=password1)\nform.password = password1",
  "sorted(items, key=len); mkdir -p build; ssh://git@example.com/a.git",
  "Switch the password to SHA256, and the token to base64, or the key to sha256",
  'password = request.form["login"].encode("utf-8")',
  'const secret = randomBytes(32).toString("hex"), name = "shop";',
  'password = CharField(label="Your phrase", widget=PasswordInput)',
  "'password' => ['required', 'confirmed'],",
  "'passwords' => ['users' => ['provider' => 'users']],",
  "Pass --password when asked, or --password PASSWORD",
  'PASSWORD_HASHERS = ["hashers.Argon2Hasher"]',
  'password: { type: "string" }, hasPassword = kind === "local"',
  'if not password:\n    errors.append("missing")',
  `: "$\{DB_PASSWORD:?missing}" "$\{token:0:4}"`,
])("keeps %j", (text) => expect(redactSecrets(text)).toBe(text));

test("passwords that share a prefix are not taken for a series of names", async () => {
  const lines = ["alpha", "bravo", "carol", "delta", "eagle"].map((word, at) => `const PASS_${at} = "shop-${word}";`);
  expect(JSON.stringify(await readSample("settings.ts", ...lines))).not.toContain("bravo");
});

test("a word without quotes is a string in YAML, and a type in code", () => {
  const text = "env:\n  DB_PASSWORD: walrus\n  id-token: write\nsecrets: inherit\n";
  expect(redactFile("ci.yml", text)).toBe(text.replace("walrus", "[redacted]"));
  expect(redactFile("settings.py", text)).toBe(text);
});
