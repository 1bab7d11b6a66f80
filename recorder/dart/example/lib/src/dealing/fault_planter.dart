import 'dart:math';

import '../faults/fault.dart';
import '../model/tick.dart';
import '../scoring/scorer.dart';
import 'dealer.dart';
import 'play.dart';

/// Deals one [Play] after another, with faults in a share of them.
final class FaultPlanter {
  FaultPlanter(
    this._random,
    this._dealer, {
    required this.faults,
    this.share = 1,
    this.pick,
    this.onlyShowing = false,
    this.slowShare = 0,
  });

  static const int _dealsPerPick = 5000;
  static const int _picks = 20;

  final Random _random;
  final Dealer _dealer;
  final List<Fault> faults;
  final double share;

  /// How many of [faults] an affected hand gets; null for all.
  final int? pick;

  /// Deals an affected hand again until each of its faults shows.
  final bool onlyShowing;
  final double slowShare;
  Totals _previous = noTotals;

  Future<Play> next() async {
    final isAffected = _random.nextDouble() < share;
    final play = !isAffected
        ? _deal([])
        : onlyShowing
        ? await _dealShowing()
        : _deal(_pickFaults());
    _previous = play.ticks.last.totals;
    return play;
  }

  Future<Play> _dealShowing() async {
    for (var attempt = 0; attempt < _picks; attempt++) {
      final planted = _pickFaults();
      for (var deals = 0; deals < _dealsPerPick; deals++) {
        final play = _deal(planted);
        if (await _allShow(play)) return play;
        // A leak cannot show after a hand that left nothing behind.
        if (_previous == noTotals) _previous = play.ticks.last.totals;
      }
    }
    final names = faults.map((fault) => fault.name).join(', ');
    throw FormatException('found no hand that shows $names');
  }

  Future<bool> _allShow(Play play) async {
    for (final fault in play.faults) {
      if (!await play.shows(fault)) return false;
    }
    return true;
  }

  List<Fault> _pickFaults() {
    if (pick == null) return faults;
    final picked = ([...faults]..shuffle(_random)).take(pick!).toSet();
    return faults.where(picked.contains).toList();
  }

  Play _deal(List<Fault> planted) => Play(
    _dealer.deal(),
    planted,
    previous: _previous,
    relaxed: _random.nextDouble() < slowShare,
    luck: _random.nextInt(1 << 20),
  );
}
