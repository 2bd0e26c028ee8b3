classdef Sparse
%SPARSE  A sparse matrix, stored by compressed columns. To the program its class is double or logical.
%   A library function with no method here gets the full matrix, unless it has the pragma keeps-sparse.
    properties
        shape   % An M-by-N-by-0 array, so that its type shows whether this is a row or a column.
        starts  % Column J has the entries from STARTS(J) to STARTS(J + 1) - 1.
        rows    % Of each entry, rising within a column.
        values  % Of each entry, never zero.
    end
    methods
        function name = class(S), name = class(S.values); end
        function tf = isa(S, name), tf = isa(S.values, name); end
        function tf = isobject(~), tf = false; end
        function tf = issparse(~), tf = true; end
        function tf = isreal(S), tf = isreal(S.values); end
        function tf = __iscomplex__(S), tf = __iscomplex__(S.values); end
        function dim = __dim__(S), dim = 1 + (size(S, 1) == 1 && size(S, 2) ~= 1); end
        function n = numel(S), n = size(S, 1) * size(S, 2); end
        function n = ndims(~), n = 2; end
        function tf = isempty(S), tf = numel(S) == 0; end
        function n = nnz(S), n = numel(S.values); end
        function n = nzmax(S), n = max(nnz(S), 1); end
        function v = nonzeros(S), v = S.values; end
        function t = trace(S), require_square(S); t = sum(diag(S)); end

        function S = double(S), S = sparse_map(@double, S); end
        function S = logical(S), S = sparse_map(@logical, S); end
        function S = uplus(S), S = sparse_map(@uplus, S); end
        function S = uminus(S), S = sparse_map(@uminus, S); end
        function S = abs(S), S = sparse_map(@abs, S); end
        function S = real(S), S = sparse_map(@real, S); end
        function S = imag(S), S = sparse_map(@imag, S); end
        function S = conj(S), S = sparse_map(@conj, S); end
        function S = angle(S), S = sparse_map(@angle, S); end
        function S = sign(S), S = sparse_map(@sign, S); end
        function S = sqrt(S), S = sparse_map(@sqrt, S); end
        function S = floor(S), S = sparse_map(@floor, S); end
        function S = ceil(S), S = sparse_map(@ceil, S); end
        function S = fix(S), S = sparse_map(@fix, S); end
        function S = sin(S), S = sparse_map(@sin, S); end
        function S = tan(S), S = sparse_map(@tan, S); end
        function S = atan(S), S = sparse_map(@atan, S); end
        function S = sinh(S), S = sparse_map(@sinh, S); end
        function S = tanh(S), S = sparse_map(@tanh, S); end
        function S = log1p(S), S = sparse_map(@log1p, S); end
        function S = expm1(S), S = sparse_map(@expm1, S); end
        function S = isnan(S), S = sparse_map(@isnan, S); end
        function S = isinf(S), S = sparse_map(@isinf, S); end
        function S = not(S), S = sparse(~full(S)); end
        function S = inv(S), S = sparse(inv(full(S))); end
        function S = ctranspose(S), S = S.'; if ~islogical(S.values), S = conj(S); end, end

        function C = plus(A, B), C = sparse_sum(@plus, A, B); end
        function C = minus(A, B), C = sparse_sum(@minus, A, B); end
        function C = or(A, B), C = sparse_sum(@or, A, B); end
        function C = and(A, B), C = sparse_combine(@and, A, B); end
        function C = xor(A, B), C = sparse_sum(@xor, A, B); end
        function C = times(A, B), C = sparse_combine(@times, A, B); end
        function C = rdivide(A, B), C = sparse_combine(@rdivide, A, B); end
        function C = ldivide(A, B), C = B ./ A; end
        function C = power(A, B), C = sparse_combine(@power, A, B); end
        function C = mod(A, B), C = sparse_combine(@mod, A, B); end
        function C = rem(A, B), C = sparse_combine(@rem, A, B); end
        function C = eq(A, B), C = sparse_combine(@eq, A, B); end
        function C = ne(A, B), C = sparse_combine(@ne, A, B); end
        function C = lt(A, B), C = sparse_combine(@lt, A, B); end
        function C = le(A, B), C = sparse_combine(@le, A, B); end
        function C = gt(A, B), C = sparse_combine(@gt, A, B); end
        function C = ge(A, B), C = sparse_combine(@ge, A, B); end
        function C = bsxfun(f, A, B), C = f(A, B); end
    end
end
