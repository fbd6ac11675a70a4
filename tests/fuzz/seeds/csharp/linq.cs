var numbers = Enumerable.Range(1, 10);
Console.WriteLine(string.Join(",", numbers.Where(n => n % 2 == 0).Select(n => n * n / 3).Skip(1).Take(3)));
Console.WriteLine($"{numbers.Sum() / 2} {numbers.Average()} {numbers.Max(n => -n)} {numbers.Count(n => n > 3)} {numbers.Any(n => n > 9)} {numbers.All(n => n > 1)} {numbers.First(n => n > 4)} {numbers.FirstOrDefault(n => n > 40)} {numbers.Last()}");
Console.WriteLine($"{numbers.Aggregate((a, b) => a * b)} {numbers.Aggregate("", (s, n) => s + n)} {numbers.Sum(n => n / 2.0)} {numbers.Zip(numbers.Reverse(), (a, b) => a * b).Sum()}");
string[] words = { "pear", "fig", "apple", "kiwi", "fig" };
Console.WriteLine(string.Join(" ", words.Distinct().OrderByDescending(w => w.Length).ThenBy(w => w).Select((w, i) => $"{i}:{w}")));
foreach (var group in words.GroupBy(w => w.Length)) Console.Write($"{group.Key}x{group.Count()} ");
Console.WriteLine(words.Distinct().ToDictionary(w => w, w => w.Length)["kiwi"] + " " + string.Concat(words.SelectMany(w => w.Take(1))) + numbers.Chunk(4).Last().Length);
int calls = 0, factor = 1;
var lazy = numbers.Select(n => { calls++; return n * factor; });
factor = 2;
Console.WriteLine($"{calls} {lazy.First()} {calls} {lazy.Sum()} {lazy.Sum()} {calls}");
IEnumerable<int> Naturals() { for (int n = 0; ; n++) yield return n; }
var query = Naturals();
query = query.Where(n => n % 3 == 0);
Console.WriteLine(string.Join(",", query.Take(3)) + " " + string.Join(",", query.TakeWhile(n => n < 5).Select(Convert.ToDouble).Select(Math.Sqrt)));
try { new int[0].Max(); } catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
