classdef decomposition
%DECOMPOSITION  A matrix that is ready to solve with: D = DECOMPOSITION(A), and then D \ B or B / D.
%   It picks its method as backslash does, whatever type it is given.
    properties (SetAccess = private)
        MatrixSize
    end
    properties (Access = private)
        matrix
        factors  % Those of lu_factor if the matrix is full and square, and else empty.
        order
    end
    methods
        function D = decomposition(A, varargin)
            %#keeps-sparse
            D.MatrixSize = size(A);
            D.matrix = A;
            [D.factors, D.order] = deal([]);
            % The service for sparse matrices keeps their factors itself.
            if ~issparse(A) && issquare(A)
                [D.factors, D.order] = lu_factor(float_matrix(A));
                warn_if_singular(D.factors, pivot_ratio(diagonal(D.factors)));
            end
        end

        function X = mldivide(D, B)
            if isempty(D.factors) || size(B, 1) ~= numel(D.order)
                X = D.matrix \ B;
            else
                X = lu_solve(D.factors, full(B(D.order, :)) + zero_of(D.factors));
            end
        end

        function X = mrdivide(B, D), X = B / D.matrix; end
        function D = ctranspose(D), D = decomposition(D.matrix'); end
        function c = rcond(D), c = rcond(D.matrix); end
        function r = rank(D), r = rank(D.matrix); end
    end
end
