using System.Text;
using System.Text.RegularExpressions;
using TorchSharp;

// Reads the .npy files that TensorDesk writes. Inside TensorDesk this class is built in.
static class Npy
{
    public static torch.Tensor Load(string path)
    {
        var bytes = File.ReadAllBytes(path);
        var start = bytes[6] == 1 ? 10 + BitConverter.ToUInt16(bytes, 8) : 12 + BitConverter.ToInt32(bytes, 8);
        var header = Encoding.Latin1.GetString(bytes, 0, start);
        var dtype = Regex.Match(header, @"'descr': '[<|](\w+)', 'fortran_order': False").Groups[1].Value switch
        {
            "b1" => torch.ScalarType.Bool,
            "u1" => torch.ScalarType.Byte,
            "i1" => torch.ScalarType.Int8,
            "i2" => torch.ScalarType.Int16,
            "i4" => torch.ScalarType.Int32,
            "i8" => torch.ScalarType.Int64,
            "f2" => torch.ScalarType.Float16,
            "f4" => torch.ScalarType.Float32,
            "f8" => torch.ScalarType.Float64,
            _ => throw new NotSupportedException($"{path} holds a kind of array that is not read here."),
        };
        var sizes = Regex.Match(header, @"'shape': \((.*)\)").Groups[1].Value;
        var shape = Regex.Matches(sizes, @"\d+").Select(size => long.Parse(size.Value)).ToArray();
        var tensor = torch.empty(shape, dtype: dtype, device: torch.CPU);
        tensor.bytes = bytes.AsSpan(start);
        return tensor;
    }
}
