import fc from "fast-check";
import { expect, test } from "vitest";
import { SecretLines } from "../src/index.js";

// Put together here, so that no scanner takes this file for a leak.
const RANDOM = ["q7Zr2Lm9", "Xv4Tb8Kd", "1Wn6Hs3J", "y5Pc0GfU", "a2Ee"].join("");
const GITHUB_TOKEN = `ghp_${RANDOM}`;
const COMMIT = "9f3b1c7e5d".repeat(4);

function split(text, path = "a.ts") {
  const secrets = new SecretLines(path, text);
  const lines = text.split("\n");
  return {
    shown: lines.filter((_, row) => !secrets.kindAt(row + 1)),
    leftOut: lines.filter((_, row) => secrets.kindAt(row + 1)),
  };
}

/** The lines that hold the value are left out, and no others. */
function expectLeftOut(form, value, path) {
  const text = form.replaceAll("§", value);
  expect(split(text, path).leftOut).toEqual(text.split("\n").filter((line) => line.includes(value)));
}

test.each([
  'DB_PASS = "§"',
  'const password =\n  // The shared one.\n  "§";',
  'smtp.login("me@example.com", "§")',
  'const password = ref("§");',
  'config() -> [{password, <<"§">>}].',
  "{{ db_password | default('§') }}",
  "curl -su admin:§ example.com",
  "btoa('me:§')",
  'env::var("DB_PASSWORD").unwrap_or_else(|_| "§".into());',
  'if ("§" === pw)',
  `PASSWORD: \${{ secrets.STORE || '§' }}`,
  "INSERT INTO settings VALUES ('smtp_password', '§');",
  'requests.get(url, auth=("me", "§"))',
  'bcrypt.hashSync("§", 10)',
  'store.load(stream, "§".toCharArray());',
  "// The password is §.",
  'DriverManager.getConnection(\n  url,\n  "root",\n  "§");',
  'req.SetBasicAuth("me", "§")',
  'jwt.sign({ user: "me" }, "§")',
  'run(["tool", "--password", "§"])',
  'run(["mysql", "-u", "root", "-p§"])',
  'if (strcmp(password, "§") == 0)',
  'if (password.equals("§"))',
  'if ("§" === password)',
  'page.getByLabel("Password").fill("§")',
  "UPDATE users SET password = crypt('§', gen_salt('bf'));",
  '<input type="password" name="p" value="§">',
  'curl -H "X-Api-Key: §" example.com',
  "mysql -uroot \\\n  -p§ shop",
  "kubectl create secret generic db --from-literal=url=§",
  'expect "assword:"\nsend "§\\r"',
  "// Use `§` as the password.",
  "// The password for the demo is `§`.",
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
  expectLeftOut(form, "velvetwalrus", /^(ENV|deploy|The|PGPASS)/.test(form) ? "Dockerfile" : "a.ts");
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
])("a word with a digit is a secret in %j", (form) => expectLeftOut(form, "Zq5hunter9", "a.md"));

test.each([
  ["build.gradle", 'signingConfigs {\n  release {\n    storePassword "§"\n    keyAlias "upload"\n  }\n}'],
  ["pom.xml", "<properties>\n<db.user>shop</db.user>\n<db.password>§</db.password>\n</properties>"],
  ["pom.xml", "<property>\n<name>db.password</name>\n<value>§</value>\n</property>"],
  ["Makefile", "DB_USER ?= shop\nDB_PASSWORD ?= §"],
  ["deploy.sh", 'export MYSQL_PW=§\necho "root:§" | chpasswd\nredis-server --requirepass §\nhtpasswd -bc users me §'],
  ["dump.sh", '#!/bin/sh\n# Usage: DBPASS="§" ./dump.sh'],
  ["seed.sql", "CREATE LOGIN b WITH PASSWORD = N'§';\nCREATE USER b IDENTIFIED WITH mysql_native_password BY '§';"],
  ["seed.sql", "INSERT INTO users (email, password)\nVALUES\n  ('a@b.c', '§'),\n  ('d@e.f', NULL);"],
  ["dump.sql", "COPY users (id, password) FROM stdin;\n1\t§\n2\t\\N\n\\."],
  ["strings.xml", '<string name="title">Shop</string>\n<string name="api_secret">§</string>'],
  ["Info.plist", "<key>API_SECRET</key>\n<string>§</string>\n<key>Name</key>\n<string>Shop</string>"],
  ["README.md", "# Staging\n\n**Password:** §"],
  ["README.md", "| User | Password |\n|---|---|\n| admin | § |"],
  ["ci.yml", "env:\n  DB_PASSWORD: §\n  id-token: write\nsecrets: inherit"],
  ["up.sh", "kubectl apply -f - <<EOF\nkind: Secret\nstringData:\n  db: §\nEOF"],
])("a value is named by its place in %s: %j", (path, form) => expectLeftOut(form, "velvetwalrus", path));

test.each(['connect("db", "shop", "§")', 'client.login("me", "§")', 'admin = User("ann", "§")', "// root / §"])(
  "a scrambled word is a secret on a line about logging in: %j",
  (form) => expectLeftOut(form, "Zq01vLm4x9Tr"),
);

test.each([
  ["a.py", '"""Log in as admin/§ on staging."""'],
  ["a.rs", "//! Staging login: deploy:§"],
  ["a.ts", 'function getPassword() {\n  return "§";\n}'],
  ["a.ts", 'const USERS = { "admin": "§" };'],
  ["a.ts", 'const [secret, setSecret] = useState("§");'],
  ["a.sh", "# Usage: ./backup.sh admin §"],
  ["a.sh", "twine upload -u ci -p § dist/*"],
  ["a.go", "// Run with sync -user etl -pass §"],
  ["a.sql", "-- Creates the role (pw §)"],
  ["a.md", "Use root / §."],
  ["a.md", "## Wi-Fi password\n\n§"],
  ["a.rst", "The password is\n§ until you change it."],
])("a word with a year is a secret where a password is spoken of, as in %s: %j", (path, form) => {
  for (const value of ["walrus2019", "Walrus2019", "Silverwalrus25", "Walrus24!", "Ivory@walrus24!"])
    expectLeftOut(form, value, path);
});

test("a generated step of a route, and a PIN, are secrets", () => {
  expectLeftOut('app.post("/hooks/chat/§", receive);', "Zq01vLm4x9Tr7bQe");
  expectLeftOut('unlock({ pin: "§" });', "48213377");
});

test.each(["Zq01vLm4x9Tr", "Summer2024!"])("%s is a secret by its look alone", (value) => {
  expectLeftOut('open("db", "§")', value);
  expectLeftOut("Ask for\n\n```\n§\n```", value, "a.md");
});

test.each([
  [`use ${GITHUB_TOKEN} here`, "a key or token"],
  [`id AKIA${"ABCD2345".repeat(2)}`, "a key or token"],
  [`"${RANDOM}=="`, "a long random string"],
  [`"${"0a1b2c3d".repeat(4)}"`, "a long random string"],
  [`https://hooks.example.com/send/${COMMIT}`, "a long random string"],
  [`https://example.com/blob/${COMMIT}/${RANDOM}`, "a long random string"],
  ["postgres://app:hunter2@db/app", "a password"],
  ["https://u:p@ss/word@example.com/x", "a password"],
  ['"Server=db;Uid=sa;Pwd=Blarg12;"', "a password"],
  ['secret = "two plain words"', "a key or token"],
  ['password = "a"', "a password"],
  [`stored = "$2b$10$${RANDOM}"`, "a password"],
  ["Bearer abc123def456ghi789", "a key or token"],
])("case %# says what the line may hold", (text, kind) => expect(new SecretLines("a.ts", text).kindAt(1)).toBe(kind));

test("a private key is left out to its last line, however long", () => {
  const key = [
    `-----BEGIN RSA PRIVATE${" "}KEY-----`,
    ...Array(200).fill("abcdefghijklmnop"),
    "-----END RSA PRIVATE KEY-----",
  ];
  expect(split(["before", ...key, "after"].join("\n")).shown).toEqual(["before", "after"]);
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
  "export const isText = (secret: unknown) => typeof secret === 'string'",
  "import Password from '@/widgets/input/Password.vue'",
  'lostPassword: "/api/accounts/lost-password",',
  "const input = kind === Kinds.PASSWORD ? 'password' : 'email'",
  "const large = 91827364554637281900112233445566778899n",
  'get "/session/lost_password" => "sessions#lost_password"',
  "columnsToWrite(\"password\", \"state\"); allow('api-token', 'account')",
  "'token' => 'required|string',",
  'const VARIOUS_ID = "89ad4ac3-39f7-470e-963a-56509c546377"',
  `sha256 = "${COMMIT}${COMMIT.slice(16)}"`,
  `src = "data:image/png;base64,${RANDOM}"`,
  `function ${RANDOM}() {}`,
  "DB_PASSWORD: walrus",
  'get(url, api_key="X" * 32); setupForm("password", "confirm")',
  `// Pass the keys on (https://github.com/a/b/commit/${COMMIT})`,
  'add_argument("--pass", "--password")',
  'videoId = "dQw4w9WgXcQ"',
  '<path d="M16 1H4v14h2V3h12V1zm3 4H8z"/>',
  "import io.r2dbc.R2dbcConnectionDetails;",
  'log("64-bit login: {0}", Environment.Is64BitProcess);',
  'var firstPass = "scale"; PASSWORD_RULE = "^[A-Za-z0-9]+$"',
  '<Picker :secret="data" />',
  'key: new Guid("00000000-0000-0000-0000-000000000001")',
  '<path d="M4 3h176v40H132v40h248v-40H276v-40h176c33-26-60-60V96c0-33z" />',
  'fields = ("username", "password1", "password2")',
  "import org.springframework.r2dbc.connection.R2dbcTransactionManager;",
  "// If no R2dbcConnectionDetails is available, we assume H2.",
  'const image = "windows2019";',
  '"adduser --disabled-password appuser"',
  "// Login through Office365 or Route53.",
  "// The password is incorrect.",
])("shows %j", (text) => expect(split(text).leftOut).toEqual([]));

test("the word for a password in another language is none", () => {
  expect(split("'password' => 'Wachtwoord',", "lang/nl/auth.php").leftOut).toEqual([]);
});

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

test("finds a secret whatever stands around it", () => {
  const planted = fc.constantFrom(
    ` ${GITHUB_TOKEN}`,
    " AKIAQ7ZR2LM9XV4TB8KD",
    ` "${RANDOM}"`,
    '\npassword = "q7zr fish"',
  );
  const property = fc.property(noise, planted, noise, (before, secret, after) => {
    expect(split(`${before}${secret} ${after}`).shown.join("\n")).not.toMatch(/q7zr/i);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a line's verdict does not depend on its number, or on the lines that were asked about before", () => {
  const form = ["SECRET = (", '  "velvet"', '  "walrus"', ")"];
  for (let above = 55; above < 135; above++) {
    const secrets = new SecretLines("a.py", [...Array(above).fill("x = 1"), ...form].join("\n"));
    expect([4, 3, 2, 1].map((line) => Boolean(secrets.kindAt(above + line)))).toEqual([false, true, true, false]);
  }
});
