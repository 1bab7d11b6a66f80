import 'dart:async';

import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:flutter/widgets.dart';

import 'card_table.dart';
import 'hand.dart';

const Duration beatLength = Duration(milliseconds: 400);
const Duration tweenLength = Duration(milliseconds: 250);

/// Plays one hand. A tap skips to the score.
class ScoreScreen extends StatefulWidget {
  /// [staleMult] plants a bug: the last charm does not move the mult counter.
  const ScoreScreen(
    this.recorder, {
    this.id,
    this.filmstrip,
    this.speed = 1,
    this.staleMult = false,
    super.key,
  });

  final CascadeRecorder recorder;
  final String? id;
  final Filmstrip? filmstrip;
  final double speed;
  final bool staleMult;

  @override
  State<ScoreScreen> createState() => _ScoreScreenState();
}

class _ScoreScreenState extends State<ScoreScreen> {
  final TableKeys _keys = (
    chips: GlobalKey(),
    mult: GlobalKey(),
    score: GlobalKey(),
    label: GlobalKey(),
  );
  late final WidgetWatch _watch;
  Tick _tick = ticks.first;
  double _mult = 0;
  Timer? _beatEnd;

  @override
  void initState() {
    super.initState();
    final hand = widget.recorder.beginHand(
      spec,
      id: widget.id,
      speed: widget.speed,
      voiceRecorded: true,
    )..harness(ticks.map(eventOf));
    _watch = WidgetWatch(
      hand,
      tween: tweenLength,
      chips: _keys.chips,
      mult: _keys.mult,
      score: _keys.score,
      label: _keys.label,
      filmstrip: widget.filmstrip,
    );
    _play(0);
  }

  void _play(int index) {
    if (index == ticks.length) return _watch.end();
    setState(() {
      _tick = ticks[index];
      if (!widget.staleMult || _tick.source != 'dawn') _mult = _tick.mult;
    });
    _watch.beat(eventOf(_tick));
    // Call this where the game plays the dealer's line.
    if (isEngineMoment(_tick)) _watch.voice('engineMoment');
    final length =
        beatLength * ((isEngineMoment(_tick) ? 2 : 1) / widget.speed);
    _beatEnd = Timer(length, () => _play(index + 1));
  }

  void _skip() {
    if (_tick == ticks.last) return;
    _beatEnd?.cancel();
    _watch.skipped();
    _play(ticks.length - 1);
  }

  @override
  void dispose() {
    _beatEnd?.cancel();
    super.dispose();
  }

  @override
  Widget build(BuildContext context) => Directionality(
    textDirection: TextDirection.ltr,
    child: GestureDetector(
      behavior: HitTestBehavior.opaque,
      onTap: _skip,
      child: CardTable(
        _tick,
        mult: _mult,
        keys: _keys,
        tween: tweenLength * (1 / widget.speed),
      ),
    ),
  );
}
