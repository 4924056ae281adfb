format: 1
game: endriver
name: marsh
rules: {star_limit: 6, hand_size: 4, smallest_deck: 6}
factions:
  herons: {name: {en: Herons, zh-Hant: 鷺群}}
cards:
  wader:
    name: {en: Wader, zh-Hant: 涉水者}
    faction: herons
    stars: 1
    power: [2, 3, 5]
    passives: [formation, ambush]
    copies: 4
  elder:
    name: {en: Elder}
    faction: herons
    tier: gold
    class: artillery
    stars: 3
    power: [4, 6, 8]
    leader: boost allies 1
    active: promote self
    cost: 2
    printed: {en: Cannot be hurried.}
  minnows:
    name: {en: Minnows}
    faction: herons
    kind: resource
    effect: "draw 1; if allies >= 2: boost leader 2"
decks:
  herons: {wader: 4, elder: 1, minnows: 3}
