import type { Dispatcher } from "undici";

const THIS_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * Has `fetch` go through `HTTPS_PROXY` or `HTTP_PROXY`, which Node 20 ignores. Hosts under `NO_PROXY` and on this
 * machine are reached directly. The library is loaded by the first request that may need it.
 */
export function useProxy(env: NodeJS.ProcessEnv = process.env): void {
  const [httpProxy, httpsProxy] = [env.http_proxy || env.HTTP_PROXY, env.https_proxy || env.HTTPS_PROXY].map(
    // As for curl, the scheme may be left out.
    (address = ""): string => (address === "" || address.includes("://") ? address : `http://${address}`),
  );
  if (!httpProxy && !httpsProxy) return;
  const direct = fetch;
  let dispatcher: Dispatcher | undefined;
  globalThis.fetch = async (input, init): Promise<Response> => {
    if (THIS_MACHINE.test(new URL(input instanceof Request ? input.url : input).hostname)) return direct(input, init);
    // Many proxies open tunnels to port 443 alone, so plain HTTP is sent to them as it is.
    dispatcher ??= new (await import("./proxy-agent.ts")).EnvHttpProxyAgent({
      httpProxy,
      httpsProxy,
      noProxy: env.no_proxy ?? env.NO_PROXY,
      proxyTunnel: false,
    });
    return direct(input, Object.assign({ dispatcher }, init));
  };
}
