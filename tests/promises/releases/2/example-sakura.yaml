game: sakura
name: my-pack
base: classic
rules:
  life: 8
cards:
  slash:
    range: 1-3
    name:
      en: Slash
  tide-cutter:
    name:
      en: Tide Cutter
    goddess: yurina
    slot: N8
    type: attack
    range: 3-4
    damage: 2/1
    effect: 'if resolve: +1/+0; after: distance -> dust 1'
  still-water:
    name:
      en: Still Water
    goddess: yurina
    slot: S5
    type: action
    subtype: reaction
    cost: 2
    effect: 'if vigor == 2: cancel reacted unless special; dust -> aura 1'
