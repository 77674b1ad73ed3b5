// A stand-in for the parts of Cocos Creator's `cc` module that the demo uses.

class Node {
  static EventType = { TOUCH_END: 'touch-end' };
  children = [];
  components = [];
  handlers = {};
  position = { x: 0, y: 0 };

  constructor(name) {
    this.name = name;
  }
  addChild(child) {
    this.children.push(child);
  }
  destroyAllChildren() {
    this.children = [];
  }
  addComponent(Type) {
    const component = Object.assign(new Type(), { node: this });
    this.components.push(component);
    return component;
  }
  getComponent(Type) {
    return this.components.find((component) => component instanceof Type);
  }
  setPosition(x, y) {
    this.position = { x, y };
  }
  on(type, handler) {
    this.handlers[type] = handler;
  }
}

// A function, because a component compiled to ES5 calls its parent without `new`.
function Component() {
  this.isValid = true;
}

class Label extends Component {
  string = '';
}

class UITransform extends Component {}

/** Returns the module, and the component classes that scripts register, by name and by id. */
function createCc() {
  const classes = {};
  let scriptId;
  const ccclass = (name) => (Type) => {
    classes[name] = classes[scriptId] = Type;
  };
  const cclegacy = { _RF: { push: (_, id) => (scriptId = id), pop() {} } };
  const _decorator = { ccclass, property() {} };
  const items = {};
  const localStorage = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  };
  const sys = { localStorage };
  return { cc: { Node, Component, Label, UITransform, _decorator, cclegacy, sys }, classes };
}

/** The text of each label directly under a node. */
const labelsOf = (node) => node.children.map((child) => child.getComponent(Label)?.string);

function tap(node, text) {
  node.children[labelsOf(node).indexOf(text)].handlers[Node.EventType.TOUCH_END]();
}

module.exports = { createCc, labelsOf, tap };
