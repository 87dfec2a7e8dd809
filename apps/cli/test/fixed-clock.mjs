// Loaded with --import, it starts a process's clock at the time in CLOCK_STARTS_AT.
const SystemDate = Date;
const offset = SystemDate.parse(process.env.CLOCK_STARTS_AT) - SystemDate.now();
const now = () => SystemDate.now() + offset;

globalThis.Date = new Proxy(SystemDate, {
  construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, key) => (key === "now" ? now : target[key]),
});
