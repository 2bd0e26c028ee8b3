function matmul_nv(n, reps)
% Product of two single n x n matrices.
% Written as a GPU programmer would: work-groups share 16 x 16 tiles in local memory.
  A = reshape(single(noise(n * n, 1) - 0.5), n, n);
  B = reshape(single(noise(n * n, 2) - 0.5), n, n);
  checksum = 0;
  best = Inf;
  for r = 1:reps
    A(1) = 1 / (r + 1);
    t0 = tic;
    C = kernel(A, B);
    best = min(best, toc(t0));
    checksum = checksum + digest(C);
  end
  fprintf('checksum %.6e\n', checksum);
  fprintf('seconds %.6e\n', best);
end

function C = kernel(A, B)
  [rows, inner] = size(A);
  cols = size(B, 2);
  C = zeros(rows, cols, 'single');
  tileA = zeros(16, 16, 'single');
  tileB = zeros(16, 16, 'single');
  % The loops cover whole tiles, since every member of a group helps to load them.
  %acc parallel loop copyin(readonly A, readonly B) copyout(C) local(tileA, tileB) local_id(y, x) group_id(gy, gx) local_size(16, 16)
  for j = 1:16 * ceil(cols / 16)
    %acc loop
    for i = 1:16 * ceil(rows / 16)
      %acc ignore
      x = mod(i - 1, 16) + 1;
      y = mod(j - 1, 16) + 1;
      gx = ceil(i / 16);
      gy = ceil(j / 16);
      %acc end
      s = single(0);
      for t = 1:ceil(inner / 16)
        tileA(x, y) = element(A, 16 * (gx - 1) + x, 16 * (t - 1) + y);
        tileB(x, y) = element(B, 16 * (t - 1) + x, 16 * (gy - 1) + y);
        %acc ignore
        % MATLAB runs one iteration at a time, so each must load what the others would have.
        for k = 1:16
          tileA(x, k) = element(A, i, 16 * (t - 1) + k);
          tileB(k, y) = element(B, 16 * (t - 1) + k, j);
        end
        %acc end
        %acc barrier local
        for k = 1:16
          s = s + tileA(x, k) * tileB(k, y);
        end
        %acc barrier local
      end
      if i <= rows && j <= cols
        C(i, j) = s;
      end
    end
    %acc end
  end
  %acc end
end

function v = element(M, i, j)
% M(i, j), or zero beyond the last row or column.
  v = single(0);
  if i <= size(M, 1) && j <= size(M, 2)
    v = M(i, j);
  end
end

function u = noise(count, k)
% Column of count values in (0, 1) from stream k; exact in double.
  i = (0:count-1)';
  h = mod(i * 7919 + k * 10007, 65521);
  u = (mod(h .* h + i, 65519) + 1) / 65521;
end

function s = digest(x)
% Position-weighted sum of magnitudes, in double.
  s = sum(abs(double(x(:))) .* (1 + mod((0:numel(x)-1)', 7)));
end
