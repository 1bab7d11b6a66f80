import 'dart:math';

import '../model/charm.dart';
import 'engine_rules.dart';

const int _traySize = 4;
const int _salePrice = 2;

final List<String> _stock = [
  ...startingCounters.keys,
  'lantern',
  'anvil',
  'gambit',
  'strongbox',
];

/// Perhaps sells a charm of [tray], then buys one if there are room and
/// [coins] for it. Returns the coins that are left.
int visitShop(List<ScriptedCharm> tray, int coins, Random random) {
  // Chosen before the sale, so that no charm is bought straight back.
  final offers = [
    for (final key in _stock)
      if (!tray.any((charm) => charm.key == key)) key,
  ];
  final offer = offers[random.nextInt(offers.length)];
  final price = 3 + random.nextInt(4);

  if (random.nextInt(2 * _traySize) < tray.length) {
    tray.removeAt(random.nextInt(tray.length));
    coins += _salePrice;
  }
  if (tray.length == _traySize || coins < price) return coins;
  tray.add(ScriptedCharm(offer, counter: startingCounters[offer]));
  return coins - price;
}
