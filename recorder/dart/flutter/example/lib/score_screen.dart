import 'dart:async';

import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:flutter/widgets.dart';

import 'hand.dart';

const Duration beatLength = Duration(milliseconds: 400);
const Duration tweenLength = Duration(milliseconds: 250);

/// Plays one hand. A tap skips to the score.
class ScoreScreen extends StatefulWidget {
  const ScoreScreen(this.recorder, {super.key});

  final CascadeRecorder recorder;

  @override
  State<ScoreScreen> createState() => _ScoreScreenState();
}

class _ScoreScreenState extends State<ScoreScreen> {
  final _chips = GlobalKey(), _mult = GlobalKey(), _score = GlobalKey();
  late final WidgetWatch _watch;
  Tick _tick = ticks.first;
  Timer? _beatEnd;

  @override
  void initState() {
    super.initState();
    final hand = widget.recorder.beginHand(spec, voiceRecorded: true)
      ..harness(ticks.map(eventOf));
    _watch = WidgetWatch(
      hand,
      tween: tweenLength,
      chips: _chips,
      mult: _mult,
      score: _score,
    );
    _play(0);
  }

  void _play(int index) {
    if (index == ticks.length) return _watch.end();
    setState(() => _tick = ticks[index]);
    _watch.beat(eventOf(_tick));
    // Call this where the game plays the dealer's line.
    if (isEngineMoment(_tick)) _watch.voice('engineMoment');
    final length = beatLength * (isEngineMoment(_tick) ? 2 : 1);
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
      child: Column(
        mainAxisAlignment: MainAxisAlignment.center,
        children: [
          _counter(_chips, _tick.chips, (value) => '${value.round()}'),
          _counter(
            _mult,
            _tick.mult,
            (value) => '×${value.toStringAsFixed(1)}',
          ),
          if (scoreOf(_tick) case final score?)
            _counter(_score, score, (value) => '${value.round()}'),
        ],
      ),
    ),
  );

  Widget _counter(Key key, num total, String Function(double) label) =>
      TweenAnimationBuilder<double>(
        key: key,
        tween: Tween(begin: 0, end: total.toDouble()),
        duration: tweenLength,
        builder: (_, value, _) => Text(label(value)),
      );
}
