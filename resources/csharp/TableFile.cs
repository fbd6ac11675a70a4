using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

// Reads a text table as pandas does. Inside TensorDesk this class is built in.
static class TableFile
{
    static readonly string[] UsualGaps =
        ",#N/A,#N/A N/A,#NA,-1.#IND,-1.#QNAN,-NaN,-nan,1.#IND,1.#QNAN,<NA>,N/A,NA,NULL,NaN,n/a,nan,null".Split(',');

    // Each row's cells by their columns' names, with null for a gap. The separator " " is any run of blanks.
    public static List<Dictionary<string, string>> Read(
        string path, string[] names, string separator = ",", string encoding = "UTF-8", int skip = 0,
        bool hasHeader = true, bool isPadded = false, string[] gaps = null, bool keepsNone = false)
    {
        Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);
        var text = File.ReadAllText(path, Encoding.GetEncoding(Regex.Replace(encoding, "^(?i)CP(?=125)", "windows-")));
        var missing = UsualGaps.Concat(gaps ?? []).Concat(keepsNone ? [] : ["None"]).ToHashSet();
        return Lines(text, separator, isPadded)
            .Skip(skip)
            .Where(cells => cells.Count > 1 || cells[0].Trim() != "")
            .Skip(hasHeader ? 1 : 0)
            .Select(cells => Enumerable.Range(0, names.Length).ToDictionary(
                at => names[at], at => at < cells.Count && !missing.Contains(cells[at]) ? cells[at] : null))
            .ToList();
    }

    // NaN for what is no finite number.
    public static double[] Numbers(IEnumerable<string> cells) => cells
        .Select(cell => double.TryParse(cell, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)
            && double.IsFinite(number) ? number : double.NaN)
        .ToArray();

    // By code point, as in Python. Comparing char values would put an emoji before a full-width sign.
    public static string[] Sorted(IEnumerable<string> words) =>
        words.OrderBy(word => Convert.ToHexString(Encoding.UTF8.GetBytes(word)), StringComparer.Ordinal).ToArray();

    static IEnumerable<List<string>> Lines(string text, string separator, bool isPadded)
    {
        var padding = separator == " " ? @"[ \t]*" : isPadded ? " *" : "";
        var sign = separator == " " ? @" \t" : $@"\u{(int)separator[0]:X4}";
        var lineEnd = (separator == " " ? padding : "") + @"(?<last>\r\n?|\n|\z)";
        var cell = $@"{padding}(""(?<quoted>(?>[^""]+|"""")*)"")?(?<plain>[^{sign}\r\n]*)({lineEnd}|[{sign}])";
        var cells = new List<string>();
        foreach (Match match in Regex.Matches(text, cell))
        {
            cells.Add(match.Groups["quoted"].Value.Replace("\"\"", "\"") + match.Groups["plain"].Value);
            if (match.Groups["last"].Success)
            {
                yield return cells;
                cells = [];
            }
        }
    }
}
