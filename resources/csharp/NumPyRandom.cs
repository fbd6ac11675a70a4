using TorchSharp;

// NumPy's random numbers, so that a seed gives what it does in Python. Inside TensorDesk these classes are built in.

// np.random.default_rng(seed), which is the generator PCG64.
class NumPyGenerator
{
    const double TailStart = 3.6541528853610088;
    static readonly UInt128 Multiplier = new(2549297995355413924, 4865540595714422341);
    static readonly double[] Widths = LayerWidths();

    readonly UInt128 increment;
    UInt128 state;
    uint? spareHalf;

    public NumPyGenerator(long seed)
    {
        var words = Scattered((ulong)seed);
        increment = new UInt128(words[2], words[3]) << 1 | 1;
        state = unchecked((increment + new UInt128(words[0], words[1])) * Multiplier + increment);
    }

    public torch.Tensor Uniform(long count) => torch.tensor(NumPyRandom.Draws(count, NextDouble));

    public torch.Tensor Normal(params long[] size) =>
        torch.tensor(NumPyRandom.Draws(size.Aggregate((all, each) => all * each), NextNormal)).reshape(size);

    public torch.Tensor Permutation(long count) => NumPyRandom.Shuffled(count, NextHalf);

    ulong Next()
    {
        state = unchecked(state * Multiplier + increment);
        return ulong.RotateRight((ulong)((state >> 64 ^ state) & ulong.MaxValue), (int)(state >> 122));
    }

    uint NextHalf()
    {
        if (spareHalf is uint spare)
        {
            spareHalf = null;
            return spare;
        }
        var both = Next();
        spareHalf = (uint)(both >> 32);
        return (uint)(both & uint.MaxValue);
    }

    double NextDouble() => Math.ScaleB(Next() >> 11, -53);

    // The ziggurat method covers the bell with 256 layers of equal area, and picks a point in one of them.
    double NextNormal()
    {
        while (true)
        {
            var bits = Next();
            var layer = (int)(bits & 255);
            var sign = (bits >> 8 & 1) == 0 ? 1 : -1;
            var x = Math.ScaleB(bits << 3 >> 12, -52) * Widths[layer];
            var inner = layer == 0 ? TailStart : layer == 1 ? 0 : Widths[layer - 1];
            if (x < inner)
                return sign * x;
            while (layer == 0)
            {
                var beyond = -Math.Log(1 - NextDouble()) / TailStart;
                if (-2 * Math.Log(1 - NextDouble()) > beyond * beyond)
                    return ((bits >> 17 & 1) == 0 ? 1 : -1) * (TailStart + beyond);
            }
            if ((Bell(inner) - Bell(Widths[layer])) * NextDouble() + Bell(Widths[layer]) < Bell(x))
                return sign * x;
        }
    }

    static double Bell(double x) => Math.Exp(-0.5 * x * x);

    static double[] LayerWidths()
    {
        const double area = 0.004928673233974655;
        var widths = new double[256];
        (widths[0], widths[255]) = (area / Bell(TailStart), TailStart);
        for (var layer = 254; layer > 0; layer--)
            widths[layer] = Math.Sqrt(-2 * Math.Log(area / widths[layer + 1] + Bell(widths[layer + 1])));
        return widths;
    }

    // NumPy's SeedSequence spreads the bits of a seed over four words.
    static ulong[] Scattered(ulong seed)
    {
        uint key = 0x43b0d7e5, factor = 0x931e8875;
        uint Folded(uint word) => word ^ word >> 16;
        uint Hashed(uint word) => Folded(unchecked((word ^ key) * (key *= factor)));
        uint[] pool = [Hashed((uint)(seed & uint.MaxValue)), Hashed((uint)(seed >> 32)), Hashed(0), Hashed(0)];
        for (var from = 0; from < 4; from++)
            for (var to = 0; to < 4; to++)
                if (from != to)
                    pool[to] = Folded(unchecked(0xca01f9dd * pool[to] - 0x4973f715 * Hashed(pool[from])));
        (key, factor) = (0x8b51f9dd, 0x58f38ded);
        return [.. Enumerable.Range(0, 4).Select(at => Hashed(pool[2 * at % 4]) | (ulong)Hashed(pool[2 * at % 4 + 1]) << 32)];
    }
}

// np.random.seed and the functions beside it, which use the Mersenne Twister.
static class NumPyRandom
{
    static readonly uint[] Words = new uint[624];
    static int place;

    static NumPyRandom() => Seed(Random.Shared.Next());

    public static void Seed(long seed)
    {
        (Words[0], place) = ((uint)seed, 0);
        for (uint at = 1; at < 624; at++)
            Words[at] = unchecked(1812433253 * (Words[at - 1] ^ Words[at - 1] >> 30) + at);
    }

    public static torch.Tensor Integers(long high, long count) => torch.tensor(Draws(count, () => UpTo(high - 1, Next)));

    public static torch.Tensor Permutation(long count) => Shuffled(count, Next);

    internal static T[] Draws<T>(long count, Func<T> draw) => [.. Enumerable.Range(0, (int)count).Select(_ => draw())];

    internal static torch.Tensor Shuffled(long count, Func<uint> next)
    {
        var order = Enumerable.Range(0, (int)count).Select(at => (long)at).ToArray();
        for (var at = count - 1; at > 0; at--)
        {
            var other = UpTo(at, next);
            (order[at], order[other]) = (order[other], order[at]);
        }
        return torch.tensor(order);
    }

    // Keeps as many bits as the limit has, and draws again if they exceed it.
    static long UpTo(long most, Func<uint> next)
    {
        long number = 0;
        while (most > 0 && (number = next() & uint.MaxValue >> (int)uint.LeadingZeroCount((uint)most)) > most) { }
        return number;
    }

    static uint Next()
    {
        var joined = Words[place] & 0x80000000 | Words[(place + 1) % 624] & 0x7fffffff;
        var word = Words[place] = Words[(place + 397) % 624] ^ joined >> 1 ^ (joined & 1) * 0x9908b0df;
        place = (place + 1) % 624;
        word ^= word >> 11;
        word ^= word << 7 & 0x9d2c5680;
        word ^= word << 15 & 0xefc60000;
        return word ^ word >> 18;
    }
}
