import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import tls from "node:tls";
import { afterEach, expect, jest } from "@jest/globals";
import { findProgram, testNeeding } from "../../../apps/cli/test/needs.ts";
import { newFile, open } from "./stores.ts";

const test = testNeeding(findProgram("openssl"), "openssl");
const SSL_REQUEST = 80_877_103;

afterEach(() => {
  jest.restoreAllMocks();
  delete process.env.PGSSLMODE;
});

/** A file with a key and its self-signed certificate, for a host other than the one connected to. */
function certify() {
  const file = path.join(path.dirname(path.dirname(newFile())), "server.pem");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db.invalid -keyout - -out -";
  fs.writeFileSync(file, execFileSync("openssl", request.split(" "), { stdio: "pipe" }));
  return file;
}

/** How each connection that got as far as naming its user did so. The server then refuses it, with `state`. */
async function greetings(query, { certificate, state = "28P01" }) {
  const seen = [];
  const refuse = (socket, how) => {
    seen.push(how);
    const fields = `SFATAL\0C${state}\0Mrefused\0\0`;
    socket.end(`E\0\0\0${String.fromCharCode(fields.length + 4)}${fields}`);
  };
  const server = net.createServer((socket) => {
    socket.once("data", (first) => {
      if (first.readInt32BE(4) !== SSL_REQUEST) return refuse(socket, "plain");
      if (!certificate) return socket.end("N");
      socket.write("S");
      const pem = fs.readFileSync(certificate);
      const secure = new tls.TLSSocket(socket, { isServer: true, key: pem, cert: pem });
      secure.on("error", () => {}).once("data", () => refuse(secure, "tls"));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const opening = open(`postgres://me@127.0.0.1:${server.address().port}/db${query}`);
  await expect(opening.finally(() => server.close())).rejects.toMatchObject({ code: "store_unreachable" });
  return seen;
}

test("require encrypts, takes any certificate, and prints no warning", async () => {
  const [warn, certificate] = [jest.spyOn(process, "emitWarning"), certify()];
  expect(await greetings("?sslmode=require", { certificate })).toEqual(["tls"]);
  expect(await greetings("?sslmode=require", {})).toEqual([]);
  process.env.PGSSLMODE = "require";
  expect(await greetings("", { certificate })).toEqual(["tls"]);
  expect(await greetings("?sslmode=disable", { certificate })).toEqual(["plain"]);
  expect(warn).not.toHaveBeenCalled();
});

test("a root certificate is checked, and verify-full checks the host's name too", async () => {
  const [certificate, other] = [certify(), certify()];
  for (const mode of ["require", "verify-ca"]) {
    expect(await greetings(`?sslmode=${mode}&sslrootcert=${certificate}`, { certificate })).toEqual(["tls"]);
    expect(await greetings(`?sslmode=${mode}&sslrootcert=${other}`, { certificate })).toEqual([]);
  }
  for (const query of [
    "verify-ca",
    "verify-full",
    `verify-full&sslrootcert=${certificate}`,
    "require&sslrootcert=system",
  ])
    expect(await greetings(`?sslmode=${query}`, { certificate })).toEqual([]);
});

test("prefer and allow try the other way if the server wants it, but not after a wrong password", async () => {
  const certificate = certify();
  expect(await greetings("?sslmode=prefer", {})).toEqual(["plain"]);
  expect(await greetings("?sslmode=prefer", { certificate })).toEqual(["tls"]);
  expect(await greetings("?sslmode=allow", { certificate, state: "28000" })).toEqual(["plain", "tls"]);
});

test("with no mode, TLS is tried first, and a server that has none is still reached", async () => {
  expect(await greetings("", { certificate: certify() })).toEqual(["tls"]);
  expect(await greetings("", {})).toEqual(["plain"]);
});

test("a misspelt mode is refused", async () => {
  await expect(open("postgres://me@127.0.0.1/db?sslmode=required")).rejects.toThrow("sslmode must be one of");
});
