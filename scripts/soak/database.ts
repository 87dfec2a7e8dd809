import { randomUUID } from "node:crypto";
import pg from "pg";

/** A PostgreSQL database of the soak's own. What an earlier round left in it would pass for another project's memory. */
export class Database {
  readonly url: string;
  readonly #server: string;
  readonly #name = `botholomew_soak_${randomUUID().replaceAll("-", "")}`;

  constructor(server: string) {
    this.#server = server;
    this.url = Object.assign(new URL(server), { pathname: `/${this.#name}` }).href;
  }

  create(): Promise<void> {
    return this.#run(`CREATE DATABASE ${this.#name}`);
  }

  empty(): Promise<void> {
    return this.#run("DROP SCHEMA IF EXISTS botholomew CASCADE", this.url);
  }

  drop(): Promise<void> {
    return this.#run(`DROP DATABASE IF EXISTS ${this.#name} WITH (FORCE)`);
  }

  async #run(sql: string, connectionString: string = this.#server): Promise<void> {
    const client = new pg.Client({ connectionString });
    await client.connect();
    await client.query(sql).finally((): Promise<void> => client.end());
  }
}
