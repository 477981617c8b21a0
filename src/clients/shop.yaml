# The rules of the clients' example.
loot:
  items: {arrow: {name: {en: Arrow}, stack: 999}}
  monsters: {goblin: {name: {en: Goblin}, minGold: 100, table: goblin}}
  tables:
    goblin: {pick: each, entries: {arrow: {item: arrow, chance: 1/3}}}
  offers:
    quiver: {cost: {gold: 100}, reward: {items: {arrow: 20}}}
