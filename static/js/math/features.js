/** A sample as the algorithm sees it. A transform adds products of columns, each named by their indexes. */

/** x₀, then the sample, then the products. @param {number[]} row @param {number} x0 @param {number[][]} products */
export const featuresOf = (row, x0, products) => [x0, ...row, ...products.map(([i, j]) => row[i] * row[j])];

/** wᵀx for two columns, as its coefficients of 1, x, y, x², xy and y². @param {number[]} w @param {number} x0 @param {number[][]} products */
export function conicOf([bias, a, b, ...added], x0, products) {
  const conic = [bias * x0, a, b, 0, 0, 0];
  products.forEach(([i, j], k) => {
    conic[3 + i + j] += added[k];
  });
  return conic;
}
