function x = random(name, varargin)
%RANDOM  Random numbers from a named distribution, with the parameters and then the size that follow; see pdf.
x = feval(distribution_function(name, 4), varargin{:});
end
