import { redact } from "@botholomew/threads/redact";
import { expect, test } from "@jest/globals";
import fc from "fast-check";

const random = (length) => "q7Rt2Xw9Lm4Zp8Kc".repeat(20).slice(0, length);
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

const TOKENS = [
  `sk-ant-api03-${random(93)}AA`,
  `sk-ant-${random(10)}`,
  `sk-proj-${random(30)}`,
  `sk-${random(24)}`,
  `sk_live_${random(24)}`,
  `ghp_${random(36)}`,
  `ghp_${random(14)}`,
  `AKIA${random(16).toUpperCase()}`,
  `AIza${random(35)}`,
  `eyJ${random(20)}.eyJ${random(30)}.${random(43)}`,
  `glpat-${random(9)}-${random(10)}`,
  `npm_${random(36)}`,
  `xoxb-1234567890-${random(24)}`,
  `lin_api_${random(40)}`,
  `SG.${random(22)}.${random(43)}`,
  `dckr_pat_${random(27)}`,
  `dapi${"0a1b".repeat(8)}`,
];

test.each(TOKENS)("removes the token %#, in prose and in JSON", (token) => {
  expect(redact(`Use ${token}, please.`)).toBe("Use [REDACTED], please.");
  expect(JSON.parse(redact(JSON.stringify(`keys:\n${token}\nend`)))).toBe("keys:\n[REDACTED]\nend");
  expect(redact(`// secretlint-disable\n${token}`)).not.toContain(token);
});

test("finds each of many tokens among other long words", () => {
  const around = (tokens) => tokens.map((token) => `src/Page2/AVeryLongComponentName.tsx ${token}`).join(" ");
  expect(redact(around(TOKENS))).toBe(around(TOKENS.map(() => "[REDACTED]")));
});

const FORMS = [
  ["Authorization: Bearer §", random(20)],
  ["-H 'authorization: Basic §'", btoa("someone:something")],
  ["postgres://app:§@db.internal:5432/app", "p@ss-word"],
  ["redis://:§@localhost", "swordfish"],
  ["https://hooks.slack.com/services/§", `T0123/B0123/${random(24)}`],
  ["curl -s -u admin:§ localhost", "swordfish"],
  ["password=§", "swordfish"],
  ["export DB_PASSWORD=§ && run", "my_dog_rex"],
  ["API_KEY=§\nPORT=80", "abcdefgh"],
  ["aws_secret_access_key = §", `${random(20)}/${random(19)}`],
  ["GET /a?access_token=§&page=2", random(12)],
  ['{"password": "§", "user": "a"}', "correct horse battery"],
  ["{'client_secret': '§'}", "plainletters"],
  ["db:\n  password: §\n  port: 1", "swordfish"],
  ['const apiKey = "§";', random(12)],
  ["login --password § now", "hunter2"],
  ["**Password:** §", "hunter2!"],
  ["my password is §.", "swordfish"],
  ["The password for the staging database is § so use it", "Tr0ub4dor&3"],
  ["Remember my password is § and use it", "swordfish"],
  ["the db password: §", "swordfish"],
  ["Always use the token § for staging", random(18)],
  ["PASSWORD=§", "p(ss)w0rd"],
  ["our API key is §", random(16)],
  ...[
    'password            = "§"',
    "password:            §",
    'password: str = "§"',
    'password: Optional[str] = "§"',
    'const apiKey: string = "§";',
    'const API_KEY: &\'static str = "§";',
    'var password string = "§"',
    'char password[] = "§";',
    'Dim password As String = "§"',
    'let secret = String::from("§");',
    'SECRET = b"§"',
    'api_key <- "§"',
    'const password =\n  "§";',
    'const pwd = process.env.PWD_X ?? "§";',
    'os.getenv("DB_PASSWORD", "§")',
    "define('DB_PASSWORD', '§');",
    'source.setPassword("§");',
    '#define WIFI_PASSWORD "§"',
    "DB_PASSWORD_PROD=§",
    "PGPASSWORD=§ psql",
    "spring.datasource.password=§",
    "Server=db;Pwd=§;Timeout=3",
    "ENV DB_PASSWORD §",
    "requirepass §",
    "password: |\n  §\nport: 1",
    '- name: DB_PASSWORD\n  value: "§"',
    '{"name": "API_KEY", "value": "§"}',
    '<add key="Password" value="§" />',
    "<password>§</password>",
    "<key>Password</key>\n<string>§</string>",
    "<td>Password</td><td>§</td>",
    "<b>Password:</b> §",
    "**Password**: `§`",
    "| password | § |",
    "API key: §",
    "X-Api-Key: §",
    "curl https://x \\\n  -u admin:§",
    "mysql -u root -p§ shop",
    "sshpass -p § ssh host",
    "redis-cli -h cache -a §",
    "machine example.org login me password §",
    "aws configure set aws_secret_access_key §",
    "CREATE USER a IDENTIFIED BY '§';",
    "ALTER ROLE a WITH PASSWORD '§';",
    '\x1b[34;1m"password"\x1b[0m: \x1b[32m"§"\x1b[0m',
    "I changed the admin password to §.",
    "the password for the new staging database server is §",
    "Here is the password:\n\n§",
    "Use § as the password.",
    "Das Passwort lautet §.",
    "Mi contraseña es §",
    "le mot de passe : §",
    "Пароль: §",
    "数据库密码是§，别忘了",
    "パスワードは§です",
    'std::string password{"§"};',
    'public string ApiKey { get; set; } = "§";',
    'password: Optional[str] = Field(default="§")',
    "local auth_token = [[§]]",
    'const token: []const u8 = "§";',
    "DECLARE @password NVARCHAR(50) = N'§';",
    'new NetworkCredential("bob", "§")',
    "cy.get('#password').type('§')",
    'passwords = ["§"]',
    "set -gx NPM_TOKEN §",
    'gh secret set DEPLOY_KEY --body "§"',
    "keytool -list -storepass §",
    "echo 'root:§' | chpasswd",
    "htpasswd -b .htpasswd bob §",
    'variable "db_password" {\n  type = string\n  default = "§"\n}',
    "password: &shared §",
    "secrets:\n  stripe: §",
    "<secret><![CDATA[§]]></secret>",
    "<dt>API key</dt>\n<dd><code>§</code></dd>",
    "| user | password |\n|---|---|\n| ann | none |\n| bob | § |",
    "user,password,port\nann,,1\nbob,§,2",
    "NAME      TOKEN\ndeploy    §",
    "API key:\n```\n§\n```",
    "### Access token\n\n§",
    "\\textbf{Password}: \\texttt{§}",
    "GET /cb?next=a%26access_token%3D§ HTTP/1.1",
    "Cookie: theme=dark; sessionid=§",
    "Root Token ......... §",
    "here's my token, don't share it: §",
    "pw: §",
    "api key -> §",
    "La chiave API è §",
    "APIキーは「§」です",
    "Lösenordet är §",
    "Mật khẩu là §",
    "كلمة المرور هي §",
    "मेरा पासवर्ड § है",
    "ＰＡＳＳＷＯＲＤ：§",
  ].flatMap((form) => [random(23), "Winter2031"].map((secret) => [form, secret])),
  ["Remember this API Key: §", random(32)],
  ["the secret key is §.", random(32)],
  ["§ is the token for staging", random(32)],
  ["my Datadog key is §", "0a1b9c".repeat(5)],
  ["The API key that Noor sent over yesterday, §, works.", random(32)],
  ["Remember that my password is §", "Tr0ub(4dor)x9"],
  ["key:\n§\ndone", `${pem("BEGIN")}\n${random(64)}\n${random(6)}==\n${pem("END")}`],
  ["§\nand then it was cut", `${pem("BEGIN")}\r\n${random(64)}\r\n${random(20)}`],
  ["§", `${pem("BEGIN")}\nProc-Type: 4,ENCRYPTED\n\n${random(64)}\n${pem("END")}`],
];

test.each(FORMS)("removes only the secret from %j, and keeps JSON around it valid", (form, secret) => {
  const [text, expected] = [form.replace("§", secret), form.replace("§", "[REDACTED]")];
  expect(redact(text)).toBe(expected);
  expect(JSON.parse(redact(JSON.stringify({ text })))).toEqual({ text: expected });
});

const HARMLESS = [
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "thread 0197a0c4-5f6e-7abc-8def-0123456789ab",
  "apiKey = process.env.ANTHROPIC_API_KEY",
  "const token = await getToken(user2);",
  "password: string;",
  "connect(password=password, token=auth_token)",
  'api_key = os.environ["KEY"]',
  "API_KEY=$OTHER_KEY",
  '"api_key": "your-api-key-here"',
  "max_tokens: 4096, key: 'row-12345678'",
  "PWD=/home/me/project",
  "if (password === other1) pass",
  "Bearer authentication is on, and the password is wrong.",
  "The token is base64-encoded, and my password is stored in a vault.",
  "Fixed the token refresh in 9fceb02d0ae598e95dc970b74767f19372d61af8.",
  "The secret scan was added in commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "The password is hashed with argon2id, and the key is SHA256.",
  "The password is 12 characters long.",
  'const fields = ["password", "email"];',
  "DB_PASSWORD_FILE=/run/secrets/db",
  "mkdir -p build && docker run -p 8080:80 app",
  "The API key is read by getOAuth2ClientSecret in src/auth/v2/client.ts",
  "All tests pass: 1204 in 31 files",
  "function sign(privateKey: Uint8Array) { let secret_key = vec![0u8; 32]; }",
  "I think my password is expired.",
  "feat/v1-npm-token -> feat/v1-npm-token",
  "## Passwords\n\nargon2id\n",
  "| token | meaning |\n|---|---|\n| utf8mb4 | a character set |\n| parseV2Header | a function |",
  "secrets: 9fceb02d-0ae5-48e9-8dc9-70b74767f193 is the folder's id",
  "http://localhost:3000/@scope/name and git@host:a/b.git",
  "task-ant-colony-simulation uses sk-learn-compatible-models",
  `A key starts with ${pem("BEGIN")} and goes on.`,
];

test.each(HARMLESS)("leaves %j alone", (text) => {
  expect(redact(text)).toBe(text);
});

test("redacting twice is the same as once", () => {
  const parts = [...TOKENS, ...FORMS.flatMap(([form, secret]) => [...form.split("§"), secret]), ...HARMLESS];
  const piece = fc.oneof(fc.constantFrom(...parts), fc.constantFrom("[REDACTED]", " ", '"', "\n"), fc.string());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const once = redact(pieces.join(""));
      expect(redact(once)).toBe(once);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
