// The bundler keeps a CommonJS package's named exports only where it is imported statically, as here.
export { EnvHttpProxyAgent } from "undici";
