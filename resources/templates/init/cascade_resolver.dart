// Lets Cascade score hands with the game's own code. Compile it again after
// each change to the game's scoring:
//
//     dart compile exe tool/cascade_resolver.dart -o tool/cascade_resolver.exe
//
// ignore_for_file: depend_on_referenced_packages
import 'package:cascade_recorder/io.dart';
import 'package:my_game/cascade_adapter.dart';

Future<void> main() => serveResolver(resolveSpec);
