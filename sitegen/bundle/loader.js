// Imports for precompiled modules, lazy chunks, and Python errors as page errors.
(($B) => {
  const _b_ = $B.builtins;
  const bodies = new Map();
  const fetches = new Map();
  const assets = document.currentScript.src;
  let chunks = {};

  function need(name) {
    if (Object.hasOwn($B.imported, name)) return $B.imported[name];
    if (!bodies.has(name)) {
      $B.RAISE(_b_.ImportError, `${name} is not here yet; fetch it with widget.client.browser.lazy.load`);
    }
    const dot = name.lastIndexOf(".");
    const parent = dot > 0 && need(name.slice(0, dot));
    if (Object.hasOwn($B.imported, name)) return $B.imported[name]; // its package imported it
    const module = ($B.imported[name] = $B.module.$factory(name));
    try {
      bodies.get(name)();
    } catch (error) {
      delete $B.imported[name];
      throw error;
    }
    if (parent) $B.module_setattr(parent, name.slice(dot + 1), module);
    return module;
  }

  $B.import = (name, _, aliases, locals) => {
    const module = need(name);
    const top = name.split(".")[0];
    if (Object.hasOwn(aliases, name)) aliases[name][0][aliases[name][1]] = module;
    else locals[top] = need(top);
  };

  $B.$import_from = (from, name, aliases, _, locals) => {
    const module = need(from);
    if (name === "*") {
      for (const { key, value } of $B.module_items(module)) if (key[0] !== "_") locals[key] = value;
      return;
    }
    let value = $B.module_getattr(module, name);
    if (value === $B.NULL) {
      const child = `${from}.${name}`;
      if (!bodies.has(child) && !Object.hasOwn(chunks, child)) {
        $B.RAISE(_b_.ImportError, `cannot import name '${name}' from '${from}'`);
      }
      value = need(child);
    }
    const [scope, alias] = Object.hasOwn(aliases, name) ? aliases[name] : [locals, name];
    scope[alias] = value;
  };

  // A script tag, because a sandboxed frame has no origin from which to fetch.
  function fetchChunk(file) {
    if (!fetches.has(file)) {
      const script = document.createElement("script");
      script.src = new URL(file, assets);
      const arrival = new Promise((resolve, reject) => {
        script.onload = resolve;
        script.onerror = () => {
          fetches.delete(file);
          script.remove();
          reject();
        };
      });
      fetches.set(file, arrival);
      document.head.append(script);
    }
    return fetches.get(file);
  }

  const arrived = new Set();
  window.loadPythonChunks = (name, then, failed) => {
    if (!Object.hasOwn(chunks, name) && !bodies.has(name)) {
      $B.RAISE(_b_.ImportError, `${name} is in no chunk; give load() the module's whole name`);
    }
    if (!Object.hasOwn(chunks, name) || arrived.has(name)) return void then();
    Promise.all(chunks[name].map(fetchChunk)).then(
      () => {
        arrived.add(name);
        then();
      },
      () => failed(),
    );
  };

  $B.handle_error = (error) => {
    if (error instanceof Error && !error.ob_type) throw error;
    const lines = [];
    for (let at = error.__traceback__; at?.tb_frame; at = at.tb_next) {
      const [name, , module] = at.tb_frame;
      const place = name === module ? "<module>" : name;
      lines.push(`  File "${at.tb_frame.__file__}", line ${at.tb_lineno}, in ${place}`);
    }
    const text = error instanceof Error ? error.message : _b_.str.$factory(error);
    const traceback = ["Traceback (most recent call last):", ...lines].join("\n");
    throw new Error(`${$B.class_name(error)}: ${text}\n${traceback}`);
  };

  // What runtime.py stops the compiler from writing after each function, and at its start.
  const { None } = _b_;
  const places = $B.func_attrs;

  $B.finish = (
    made, frame, name, names,
    defaults = None, namedDefaults = None, rest = null, named = null, namedOnly = 0, placedOnly = 0,
  ) => {
    const [, , module, globals] = frame;
    made.ob_type = $B.function;
    made.func_globals = globals;
    made.func_module = module;
    made.$plainCount = rest || named || namedOnly ? -1 : names.length;
    // In the order of `$B.func_attrs`.
    made.$function_infos = [
      module, name, name, frame.__file__, defaults, namedDefaults, None, names, rest, named,
      names.length - namedOnly, frame.$lineno, 0, [], namedOnly, placedOnly, names, false, [], frame,
    ];
    made.__annotate__ = None;
  };

  $B.enter = (called, values) => {
    const infos = called.$function_infos;
    let locals = {};
    if (values.length === called.$plainCount && !values[values.length - 1]?.$kw) {
      const names = infos[places.arg_names];
      for (let n = 0; n < values.length; n++) locals[names[n]] = values[n];
    } else {
      locals = $B.args_parser(called, values);
    }
    const frame = [infos[places.__name__], locals, called.func_module, called.func_globals, called];
    $B.enter_frame(frame, infos[places.__file__], infos[places.lineno]);
    return frame;
  };

  $B.define = (name, body) => bodies.set(name, body);

  // A frame shares its host page's thread, so a large entry starts in slices of `slice` ms.
  $B.start = (entry, lazy, { given, slice }) => {
    if (document.documentElement.hasAttribute("data-unable")) return;
    chunks = lazy;
    if (parent === window || !slice) slice = Infinity;
    const waiting = [...bodies.keys()];
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const until = performance.now() + slice;
      try {
        while (waiting.length) {
          need(waiting.shift());
          if (performance.now() > until || (slice < Infinity && !waiting.length)) {
            return port2.postMessage(0);
          }
        }
        const values = given ? [$B.module_getattr(need(given[0]), given[1])] : [];
        $B.module_getattr(need(entry), "main")(...values);
      } catch (error) {
        $B.handle_error(error);
      }
    };
    // Reading this script has been a task's work already.
    if (slice < Infinity) port2.postMessage(0);
    else port1.onmessage();
  };
})(__BRYTHON__);
