// The browser's side of widget/client/browser. It holds no rule and no text of the games.
window.glue = (() => {
  const byId = (id) => document.getElementById(id);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const attempt = (work, otherwise) => {
    try { return work(); } catch { return otherwise; }
  };

  // Drawing: change the nodes in place, so that focus and screen readers keep their position.

  const keyOf = (node) => node.nodeName + (node.dataset?.key ?? node.id ?? "");

  function update(node, wanted) {
    if (node.nodeType !== Node.ELEMENT_NODE) {
      if (node.data !== wanted.data) node.data = wanted.data;
      return;
    }
    const typed = node.getAttribute("value") === wanted.getAttribute("value");
    if (!node.isEqualNode(wanted)) {
      for (const { name } of [...node.attributes]) {
        if (!wanted.hasAttribute(name)) node.removeAttribute(name);
      }
      for (const { name, value } of wanted.attributes) {
        if (node.getAttribute(name) !== value) node.setAttribute(name, value);
      }
      updateChildren(node, wanted);
    }
    if (node.nodeName === "INPUT" && !typed) node.value = node.defaultValue;
  }

  function updateChildren(parent, wanted) {
    const old = [...parent.childNodes];
    const pairs = [...wanted.childNodes].map((child) => {
      const at = old.findIndex((node) => keyOf(node) === keyOf(child));
      return [at < 0 ? null : old.splice(at, 1)[0], child];
    });
    for (const node of old) node.remove();
    pairs.forEach(([node, child], place) => {
      if (node) update(node, child);
      const here = parent.childNodes[place];
      if (here !== (node ?? child)) parent.insertBefore(node ?? child, here ?? null);
    });
  }

  function patch(id, html) {
    const root = byId(id);
    const focused = document.activeElement;
    const template = document.createElement("template");
    template.innerHTML = html;
    updateChildren(root, template.content);
    for (const box of all("[type=checkbox], [type=radio]", root)) box.checked = box.defaultChecked;
    for (const option of all("option[selected]", root)) option.selected = true;
    if (!focused?.isConnected || (root.contains(focused) && focused.matches("[data-rest]"))) {
      const home = root.querySelector("[data-home]") ?? root.querySelector("[data-rest]");
      home?.focus({ preventScroll: true });
    }
  }

  // A new card comes from where its data-fly last was, or from data-from. It leaves for data-to.
  // Only its picture moves, so it can be tapped in its place from the start.

  const pictureOf = (card) => card.firstElementChild ?? card;
  const boxOf = (node) => node.getBoundingClientRect();
  const placeOf = (id) => boxOf(byId(id).offsetWidth ? byId(id) : byId(id).parentElement);
  const step = (from, to) => `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;

  function leave(card, box, look) {
    const ghost = document.createElement("div");
    ghost.className = "ghost";
    ghost.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;${look}`;
    ghost.append(pictureOf(card));
    document.body.append(ghost);
    const frames = [{}, { opacity: 1, offset: 0.75 }, { translate: step(box, placeOf(card.dataset.to)), scale: 0.3, opacity: 0 }];
    const gone = () => ghost.remove();
    ghost.animate(frames, { duration: 380, easing: "ease-in-out" }).finished.then(gone, gone);
  }

  function patchMoving(id, html) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return patch(id, html);
    const old = new Set(all("[data-from]"));
    const boxes = new Map(all("[data-fly]").map((card) => [card.dataset.fly, boxOf(pictureOf(card))]));
    const lookOf = (card) => ["--real", "--plain"].map((name) => `${name}:${getComputedStyle(card).getPropertyValue(name) || "initial"}`);
    const leaving = all("[data-to]").map((card) => [card, lookOf(card).join(";")]);
    patch(id, html);
    const queues = new Map();
    const arrivals = all("[data-from]").filter((card) => !old.has(card)).map((card) => {
      const place = queues.get(card.parentNode) ?? 0;
      queues.set(card.parentNode, place + 1);
      const last = boxes.get(card.dataset.fly);
      const way = step(boxOf(card), last ?? placeOf(card.dataset.from));
      // Chromium moves an SVG off the main thread only by `transform`, which a fanned card's turn would bend.
      const away = card.firstElementChild ? { transform: `translate(${way.replace(" ", ",")})` } : { translate: way };
      return [card, { ...away, opacity: last ? 1 : 0 }, place];
    });
    for (const [card, away, place] of arrivals) {
      const timing = { duration: 260, delay: place * 30, easing: "ease-out", fill: "backwards" };
      pictureOf(card).animate([away, { opacity: 1, offset: 0.3 }, {}], timing);
    }
    for (const [card, look] of leaving) {
      if (!card.isConnected && byId(card.dataset.to)) leave(card, boxes.get(card.dataset.fly), look);
    }
  }

  // Raise or lower one card now, and do the rest when that is on the screen.
  function lift(code, up, phase, then) {
    document.querySelector(`[data-card="${code}"]`).setAttribute("aria-pressed", up);
    document.querySelector("[data-phase]").dataset.phase = phase;
    requestAnimationFrame(() => setTimeout(() => then()));
    setTimeout(() => then(), 100); // a frame that is out of sight paints nothing
  }

  function announce(text) {
    const log = byId("log");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (log.children.length > 12) log.firstChild.remove();
  }

  // Events

  // In a task of its own, without a timer's wait, if there is a host page to give way to.
  function soon(work) {
    if (parent === window) return void work();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => work();
    port2.postMessage(0);
  }

  // The second half of a double tap was not meant for whatever the first half put under the finger.
  let lastTap;
  function isStray({ target, detail, timeStamp, x, y }) {
    const control = target.closest("button, label, a") ?? target;
    const again = detail > 1 && timeStamp - lastTap?.timeStamp < 400 && Math.hypot(x - lastTap.x, y - lastTap.y) < 16;
    if (again && control !== lastTap.control) return true;
    lastTap = { control, timeStamp, x, y };
    return false;
  }

  // A sandbox that forbids new tabs makes a link do nothing, and only window.open tells of that.
  const isGuest = document.documentElement.hasAttribute("data-guest");
  function openTab(event, handle) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const tab = attempt(() => open(event.target.href));
    if (tab) attempt(() => (tab.opener = null));
    else handle("blocked-link", event.target.href);
  }

  function listen(handle) {
    document.addEventListener("click", (event) => {
      const { target } = event;
      if (isStray(event)) return event.preventDefault();
      if (target.matches("dialog")) return target.close();
      if (isGuest && target.matches("a[target=_blank]")) return openTab(event, handle);
      const data = target.closest("[data-card], [data-bid], [data-action]")?.dataset;
      if (data?.card) handle("card", data.card);
      else if (data?.bid) handle("move", data.bid);
      else if (data) handle(data.action, data.value ?? "");
    });
    document.addEventListener("change", ({ target }) => {
      const tell = (value) => handle(`set:${target.name}`, value);
      if (target.type !== "file") return tell(target.type === "checkbox" ? `${target.checked}` : target.value);
      target.files[0]?.slice(0, 4e6).text().then(tell, () => tell(""));
      target.value = "";
    });
  }

  // The player goes away to another tab or window, where the game may go on, and comes back.
  function watch(handle) {
    const away = () => handle("tab-away", "");
    const back = () => document.hidden || handle("tab-back", "");
    addEventListener("hashchange", () => handle("fragment", ""));
    addEventListener("resize", () => handle("resized", ""));
    for (const name of ["pagehide", "blur"]) addEventListener(name, away);
    addEventListener("storage", back);
    addEventListener("pageshow", ({ persisted }) => persisted && back());
    document.addEventListener("visibilitychange", () => (document.hidden ? away : back)());
  }

  document.addEventListener("keydown", (event) => {
    // Focus moves on after a move, so a key held down would make the next move too.
    if (event.repeat && event.key === "Enter" && event.target.closest?.(".table")) return event.preventDefault();
    const group = event.target.closest?.("[data-arrows]");
    if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = all("button", group);
    if (event.key === "Tab" && group.matches("[role=toolbar]")) {
      // The one tab stop is wherever the arrows have brought the focus.
      for (const button of buttons) button.tabIndex = button === event.target ? 0 : -1;
    }
    const at = buttons.indexOf(event.target);
    const right = getComputedStyle(group).direction === "rtl" ? -1 : 1;
    const steps = { ArrowRight: right, ArrowDown: 1, ArrowLeft: -right, ArrowUp: -1, Home: -at, End: -at - 1 };
    if (!(event.key in steps)) return;
    event.preventDefault();
    buttons.at((at + steps[event.key]) % buttons.length).focus();
  });

  // The bots. A sandboxed frame may start a worker only from a blob.

  function startWorker(fromBlob, hear, fail) {
    const url = new URL(trickbook.bots, location).href;
    const loader = () => new Blob([`importScripts(${JSON.stringify(url)})`], { type: "text/javascript" });
    const worker = attempt(() => new Worker(fromBlob ? URL.createObjectURL(loader()) : url));
    if (!worker) return void setTimeout(fail);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      fail();
    };
    glue.askWorker = (request) => worker.postMessage(request);
  }

  // Files and links

  function loadScript(src, then, fail) {
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = () => then();
    script.onerror = () => fail();
    document.head.append(script);
  }

  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    // WebKit and Firefox hold a frame's download to the frame-src of the page around it.
    const page = attempt(() => top.document) ?? document;
    Object.assign(page.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  async function copy(id, then) {
    const field = byId(id);
    field.select();
    const writing = () => navigator.clipboard.writeText(field.value).then(() => true, () => false);
    then(document.execCommand("copy") || (await attempt(writing, false)));
  }

  // Frames on one page share a sessionStorage, so a frame's keys carry its place on the page.
  const frameKey = (key) =>
    `trickbook:${Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(window)}:${key}`;

  // The address says what is on the table, and one of the site's own pages follows it.
  const ownFrame = attempt(() => frameElement?.matches("[data-forward], [data-opened]") && frameElement);
  const address = () => location.search + location.hash;
  const opened = () => history.state?.opened ?? address();

  function moveTo(wanted) {
    if (wanted === address()) return;
    attempt(() => history.replaceState({ opened: opened() }, "", location.pathname + wanted));
    if (ownFrame) ownFrame.dispatchEvent(new Event("trickbook:moved", { bubbles: true }));
  }

  // Another site's page reopens the frame at the address in its code, so the frame notes where that
  // had led. It cannot tell a reload or Back from a new visit in the same tab.
  const isPasted = parent !== window && !ownFrame;
  if (isPasted) {
    const key = () => frameKey(`address:${location.pathname}${opened()}`);
    attempt(() => moveTo(sessionStorage.getItem(key()) ?? address()));
    addEventListener("pagehide", () => attempt(() => sessionStorage.setItem(key(), address())));
  }

  function dropSeed() {
    const query = new URLSearchParams(location.search);
    if (!query.has("seed")) return;
    query.delete("seed");
    moveTo(`?${query}`.replace(/\?$/, "") + location.hash);
  }

  // A Brython dict is a plain object, in which these keys would upset its own bookkeeping.
  const safely = (key, value) => (/^(\$|__|tp_|ob_)/.test(key) || key in Object.prototype ? undefined : value);

  function reveal(part, control) {
    document.querySelector(part).scrollIntoView({ block: "end" });
    document.querySelector(control).focus({ preventScroll: true });
  }

  // Firefox alone would ask the visitor. Others grant or refuse in silence, and refuse a guest.
  let mayAsk = !isGuest && !CSS.supports("-moz-appearance", "none");
  function store(key, text) {
    localStorage.setItem(key, text);
    if (mayAsk && text) {
      mayAsk = false;
      setTimeout(() => navigator.storage?.persist?.().catch(() => {}), 1000);
    }
    return true;
  }

  // embed.js may arrive after the height has been told, and then asks for it.
  let height;
  function post(message) {
    if (message.event === "height") height = message;
    if (parent !== window) parent.postMessage(message, "*");
  }
  addEventListener("message", ({ source, data }) => {
    if (height && source === parent && data?.trickbook === 1 && data.ask === "height") post(height);
  });

  let lists; // Intl takes a while to start, so this is made when it is first needed.

  return {
    patch, patchMoving, lift, soon, announce, listen, watch, dropSeed, startWorker, loadScript, download, copy, reveal,
    isGuest,
    askWorker: () => {},
    fullScreen: () => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {}),
    toBase64: (text) => btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
    fromBase64: (text) => attempt(() => atob(text.replaceAll("-", "+").replaceAll("_", "/")), ""),
    join: (items) => (lists ??= new Intl.ListFormat(trickbook.lang)).format([...items]),
    locale: undefined, // page.py sets it
    date: (ms) => new Date(ms).toLocaleDateString(glue.locale, { dateStyle: "medium" }),
    message: (key) => (Object.hasOwn(trickbook.messages, key) ? trickbook.messages[key] : ""),
    parse: (text) => attempt(() => ({ ok: true, value: JSON.parse(text, safely) }), { ok: false }),
    isArray: (value) => Array.isArray(value),
    stored: (key) => attempt(() => localStorage.getItem(key)) ?? false,
    store: (key, text) => attempt(() => store(key, text), false),
    unstore: (key) => attempt(() => localStorage.removeItem(key)),
    storedKeys: () => attempt(() => Object.keys(localStorage), []),
    frameValue: (key) => attempt(() => sessionStorage.getItem(frameKey(key))) ?? "",
    setFrameValue: (key, text) => attempt(() => sessionStorage.setItem(frameKey(key), text)),
    query: () => JSON.stringify(Object.fromEntries(new URLSearchParams(location.search))),
    hostsFragment: () => (isPasted && opened().split("#")[1]) || "",
    setFragment: (text) => moveTo(location.search + text),
    absolute: (url) => new URL(url, location).href,
    random: () => crypto.getRandomValues(new Uint8Array(6)).reduce((sum, byte) => sum * 256 + byte, 0),
    later: (work, ms) => setTimeout(() => work(), ms),
    post: (text) => post(JSON.parse(text)),
  };
})();
