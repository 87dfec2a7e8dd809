// `require` is the one way to load a module late from synchronous code that both Node and a bundler understand.
exports.loadYaml = () => require("yaml");
