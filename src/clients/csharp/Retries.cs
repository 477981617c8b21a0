#nullable enable
using System;
using System.Linq;
using System.Net.Http;
using System.Threading.Tasks;
using Guerdon.Client;

static class Retries
{
    const int MaxAttempts = 6;

    /// <summary>Sends again after a failed connection, or a 429, 502, 503 or 504. Any other answer is final.</summary>
    public static async Task<T> Retrying<T>(Func<Task<T>> send)
    {
        for (var attempt = 1; attempt < MaxAttempts; attempt++)
        {
            var retryAfterSeconds = 0;
            try
            {
                return await send();
            }
            catch (Exception unanswered) when (unanswered is HttpRequestException or TaskCanceledException)
            {
                // There is no Retry-After to read.
            }
            // A proxy answers 502 or 504 when it loses the service's answer, so the command may have been applied.
            catch (ApiException failure) when (failure.ErrorCode is 429 or 502 or 503 or 504)
            {
                var header = failure.Headers.FirstOrDefault(h => h.Key.Equals("Retry-After", StringComparison.OrdinalIgnoreCase));
                _ = int.TryParse(header.Value?[0], out retryAfterSeconds);
            }
            await Task.Delay(TimeSpan.FromSeconds(Math.Max(0.1 * (1 << attempt), retryAfterSeconds)));
        }
        return await send();
    }
}
