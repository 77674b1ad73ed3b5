import { Label, Node, UITransform } from 'cc';

const PIECE_WIDTH = 62;

/** Adds a line of text, centred at (x, y) in its parent. */
export function addLabel(parent: Node, text: string, x: number, y: number): Label {
  const node = new Node(text);
  node.layer = parent.layer;
  node.addComponent(UITransform);
  node.setPosition(x, y);
  parent.addChild(node);
  const label = node.addComponent(Label);
  label.fontSize = 28;
  label.string = text;
  return label;
}

/** Adds a centred row of tiles or cards that can be tapped. */
export function addRow(parent: Node, texts: string[], onTap: (index: number) => void): Node[] {
  return texts.map((text, index) => {
    const { node } = addLabel(parent, text, (index - (texts.length - 1) / 2) * PIECE_WIDTH, 0);
    node.on(Node.EventType.TOUCH_END, () => onTap(index));
    return node;
  });
}

/** Lifts the chosen pieces out of their row. */
export function raise(row: Node[], chosen: (index: number) => boolean): void {
  row.forEach((node, index) => node.setPosition(node.position.x, chosen(index) ? 20 : 0));
}
