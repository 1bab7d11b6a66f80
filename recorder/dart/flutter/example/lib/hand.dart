// One scored hand. In a game, these come from its resolver and its adapter.
import 'package:cascade_flutter/cascade_flutter.dart';

typedef Tick = ({
  CascadeEventType type,
  String? source,
  String? label,
  int chips,
  double mult,
});

const CascadeSpec spec = CascadeSpec(
  cards: [CascadeCard('K', 'S'), CascadeCard('9', 'H')],
  archetype: CascadeEffect('stand', chips: 21, mult: 2),
  arcana: [CascadeEffect('comet', xMult: 2), CascadeEffect('dawn', xMult: 1.5)],
  mercyCap: 100,
  engineMomentMinChips: 40,
);

const List<Tick> ticks = [
  (
    type: CascadeEventType.pipScore,
    source: 'KS',
    label: '+10 Chips',
    chips: 10,
    mult: 0,
  ),
  (
    type: CascadeEventType.pipScore,
    source: '9H',
    label: '+9 Chips',
    chips: 19,
    mult: 0,
  ),
  (
    type: CascadeEventType.handArchetypeScore,
    source: 'stand',
    label: '+21 Chips',
    chips: 40,
    mult: 2,
  ),
  (
    type: CascadeEventType.arcanumMultiplicative,
    source: 'comet',
    label: '×2 Mult',
    chips: 40,
    mult: 4,
  ),
  (
    type: CascadeEventType.arcanumMultiplicative,
    source: 'dawn',
    label: '×1.5 Mult',
    chips: 40,
    mult: 6,
  ),
  (
    type: CascadeEventType.finalScore,
    source: null,
    label: null,
    chips: 40,
    mult: 6,
  ),
];

bool isEngineMoment(Tick tick) => tick.source == 'comet';

int? scoreOf(Tick tick) =>
    tick == ticks.last ? (tick.chips * tick.mult).round() : null;

CascadeEvent eventOf(Tick tick) => CascadeEvent(
  tick.type,
  source: tick.source,
  engineMoment: isEngineMoment(tick) ? true : null,
  score: scoreOf(tick),
  chips: tick.chips,
  mult: tick.mult,
);
