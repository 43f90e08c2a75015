__device__ float3 operator+(float3 a, float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
__device__ float3 operator-(float3 a, float3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
__device__ float3 operator*(float k, float3 a) { return {k * a.x, k * a.y, k * a.z}; }
__device__ float dot(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ float3 cross(float3 a, float3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// How far along the segment from the origin to `span`, from 0 to 1, it is nearest to `point`.
__device__ float nearest(float3 point, float3 span) {
  return __saturatef(dot(point, span) / dot(span, span));
}

// Segment i runs from starts[i] to starts[i] + spans[i]. One thread serves each pair.
extern "C" __global__ void distances(const float3* starts, const float3* spans, int count,
                                     float* result) {
  const int i = blockIdx.y * blockDim.y + threadIdx.y;
  const int j = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count || j >= count) return;
  const float3 u = spans[i], v = spans[j], gap = starts[j] - starts[i];

  // Start where the two lines are nearest, kept within segment i. For parallel lines this is
  // 0 / 0, which __saturatef makes 0. One step to each segment then settles both points.
  const float3 normal = cross(u, v);
  float s = __saturatef(dot(cross(gap, v), normal) / dot(normal, normal));
  const float t = nearest(s * u - gap, v);
  s = nearest(gap + t * v, u);

  const float3 link = gap + t * v - s * u;
  result[size_t(i) * count + j] = sqrtf(dot(link, link));
}
