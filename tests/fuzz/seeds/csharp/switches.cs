for (int i = 0; i < 6; i++)
{
    switch (i)
    {
        default: Console.Write("other"); break;
        case 0:
        case 1: Console.Write("small"); break;
        case 2: continue;
        case 3: { if (i > 2) break; Console.Write("never"); break; }
        case int big when big > 4: if (big == 5) continue; break;
    }
    Console.Write($"{i} ");
}
string Grade(double score) => score switch { >= 90 => "A", >= 60 and < 90 => "B", double.NaN => "?", _ => "C" };
string Kind(object o) => o switch { null => "null", int n when n < 0 => "negative", int => "int", string s => s, float f => $"float {f}", _ => "other" };
Console.WriteLine(Grade(95) + Grade(60) + Grade(1) + Kind(null) + Kind(-1) + Kind(1) + Kind("s") + Kind(0.1f) + Kind(2.0));
for (int i = 3; i < 6; i++) Console.Write((i % 3, i % 5) switch { (0, _) => "Fizz", (_, 0) => "Buzz", _ => i.ToString() });
var mixed = 1 switch { 1 => 1, _ => 2.5 };
Console.WriteLine($" {mixed / 2} {'e' is 'a' or 'e'} {5 is not (> 1 and < 4)}");
