// Preparing the table. A Row has each cell's text under its column's name, and null for a gap.

double[] as_numbers(List<Row> rows, string name) => TableFile.Numbers(rows.Select(row => row[name]));

string[] as_words(List<Row> rows, string name) => rows.Select(row => as_word(row[name])).ToArray();

string as_word(string cell)  // the codes 1 and 1.0 are one word
{
    if (cell == null)
        return null;
    var parts = cell.Trim().Split('.');
    var digits = parts[0].StartsWith('-') ? parts[0].Replace("-", "") : parts[0];
    var isCode = parts.Length == 2 && parts[1] != "" && parts[1].Trim('0') == ""
        && digits != "" && digits.Trim("0123456789".ToCharArray()) == "" && parts[0].Length - digits.Length < 2;
    return isCode ? parts[0] : cell.Trim();
}

// Rounding can leave equal numbers a tiny spread, and dividing by that would be ruinous.
double spread_of(Tensor values) =>
    values.max().ToDouble() > values.min().ToDouble() ? values.std(unbiased: false).ToDouble() : 1.0;

List<Row> with_answers(List<Row> rows, string name, bool isClass)
{
    var values = isClass ? null : as_numbers(rows, name);
    return rows.Where((row, at) => isClass ? row[name] != null : !double.IsNaN(values[at])).ToList();
}

(List<Row>, List<Row>) split(List<Row> rows, double share)
{
    var shuffled = NumPyRandom.Permutation(rows.Count).data<long>().ToArray().Select(at => rows[(int)at]).ToList();
    var count = Math.Min(Math.Max(1, (int)Math.Round(share * rows.Count)), rows.Count - 2);
    return (shuffled.Take(count).ToList(), shuffled.Skip(count).ToList());
}

string[] classes_in(List<Row> rows, string name) =>
    TableFile.Sorted(as_words(rows, name).Where(word => word != null).Distinct());

Tensor places_in(List<Row> rows, string name, string[] words) =>
    torch.tensor(as_words(rows, name).Select(word => (long)Array.IndexOf(words, word)).ToArray());

Tensor numbers_in(List<Row> rows, string name) => torch.tensor(as_numbers(rows, name)).reshape(-1, 1);

// Turns rows into numbers. It learns how from the training rows alone, so no held-out row leaks in.
Func<List<Row>, Tensor> Encoder(List<Row> training, string[] ofNumbers, string[] ofWords)
{
    var scales = new Dictionary<string, (double Median, double Mean, double Spread)>();
    foreach (var name in ofNumbers)
    {
        var present = as_numbers(training, name).Where(value => !double.IsNaN(value)).ToArray();
        var known = torch.tensor(present.Length > 0 ? present : new[] { 0.0 });
        var sorted = known.sort().Values;
        var median = (sorted[(sorted.shape[0] - 1) / 2] + sorted[sorted.shape[0] / 2]).ToDouble() / 2;
        scales[name] = (median, known.mean().ToDouble(), spread_of(known));
    }
    var commonest = new Dictionary<string, string[]>();
    foreach (var name in ofWords)
    {
        var groups = as_words(training, name).Where(word => word != null).GroupBy(word => word);
        var counts = groups.ToDictionary(group => group.Key, group => group.Count());
        var words = classes_in(training, name).OrderByDescending(word => counts[word]).Take(30).ToArray();
        commonest[name] = words.Length > 0 ? words : new[] { "" };
    }
    return rows =>
    {
        var columns = new List<Tensor>();
        foreach (var (name, scale) in scales)  // a gap gets the median
        {
            var values = as_numbers(rows, name).Select(value => double.IsNaN(value) ? scale.Median : value);
            columns.Add(((torch.tensor(values.ToArray()) - scale.Mean) / scale.Spread).to(torch.float32));
        }
        foreach (var (name, words) in commonest)  // a gap gets the commonest word, and each word a column of 0 and 1
        {
            var found = as_words(rows, name).Select(word => (long)Array.IndexOf(words, word ?? words[0]));
            var places = torch.tensor(found.ToArray());
            for (var place = 0; place < words.Length; place++)
                columns.Add(places.eq(place).to(torch.float32));
        }
        return torch.stack(columns, dim: 1);
    };
}

// Answers in the table's own words or units, as the lines of a CSV file.
Func<List<Row>, string[]> Predictor(
    Func<List<Row>, Tensor> encode, Sequential model, string name, string[] words, double shift, double scale)
{
    string quoted(string word) =>
        word.Contains(',') || word.Contains('"') || word.Contains('\n') ? '"' + word.Replace("\"", "\"\"") + '"' : word;
    return rows =>
    {
        var scores = model.forward(encode(rows).to(model.parameters().First().device)).detach().cpu().to(torch.float64);
        if (words.Length == 0)
            return (scores * scale + shift).data<double>().Select(value => $"{value}").Prepend("predicted").ToArray();
        var (odds, best) = scores.softmax(1).max(1);
        var lines = best.data<long>().Zip(odds.data<double>(), (at, sure) => $"{quoted(words[at])},{sure}");
        return lines.Prepend("predicted,probability").ToArray();
    };
}

void report(string[] lines, string path)
{
    if (path != "")
        File.WriteAllLines(path, lines);
    Console.WriteLine(path == "" ? string.Join("\n", lines) + "\n" : $"{lines.Length - 1} predictions written to {path}");
}
